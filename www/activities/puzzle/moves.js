// A lesson's moves, as text: a word for each piece, which is then dropped.
//
// L and R shift, C turns clockwise and A anticlockwise, D lowers, and H holds. A dash is only the drop.

import { Action, consume } from "../../core/engine.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */

/** @type {Record<string, Action | undefined>} */
const ACTIONS = {
  L: Action.Left,
  R: Action.Right,
  C: Action.RotateCw,
  A: Action.RotateCcw,
  D: Action.SonicDrop,
  H: Action.Hold,
};

/** Each piece's actions, and where they lock it. @type {(start: Tetris, moves: string) => { actions: Action[], cells: [number, number][] }[]} */
export const stepsOf = (start, moves) =>
  consume(start.clone(), (tetris) =>
    moves.split(" ").map((word) => {
      const actions = [...[...word].flatMap((letter) => ACTIONS[letter] ?? []), Action.HardDrop];
      for (const action of actions) tetris.step(action);
      return { actions, cells: tetris.state().lastLock?.cells ?? [] };
    }),
  );
