// A lesson's moves, as text: a word for each piece, which is then dropped.
//
// L and R shift, C turns clockwise and A anticlockwise, D lowers, and H holds. A dash is only the drop.

import { Action, consume } from "../../core/engine.js";

/** @import { Hint, Tetris } from "../../../pkg/page.js" */

/** @type {Record<string, Action | undefined>} */
const ACTIONS = {
  L: Action.Left,
  R: Action.Right,
  C: Action.RotateCw,
  A: Action.RotateCcw,
  D: Action.SonicDrop,
  H: Action.Hold,
};

/** A piece's actions, the position before each of them, and where they lock it. @typedef {{ actions: Action[], positions: string[], cells: [number, number][] }} RouteStep */

/** @param {Tetris} tetris */
function positionOf(tetris) {
  const { board, hold, piece } = tetris.state();
  return JSON.stringify([board, hold, piece]);
}

/** @type {(start: Tetris, moves: string) => RouteStep[]} */
export const stepsOf = (start, moves) =>
  consume(start.clone(), (tetris) =>
    moves.split(" ").map((word) => {
      const actions = [...[...word].flatMap((letter) => ACTIONS[letter] ?? []), Action.HardDrop];
      const positions = actions.map((action) => {
        const before = positionOf(tetris);
        tetris.step(action);
        return before;
      });
      return { actions, positions, cells: tetris.state().lastLock?.cells ?? [] };
    }),
  );

/** The rest of the route's present piece as a hint, unless the game has left the route. @type {(route: RouteStep[], tetris: Tetris) => Hint | undefined} */
export function nextOn(route, tetris) {
  const position = positionOf(tetris);
  const step = route.find(({ positions }) => positions.includes(position));
  if (!step) return undefined;
  const actions = step.actions.slice(step.positions.indexOf(position));
  const presses = consume(tetris.clone(), (trial) => pressesFor(actions, trial));
  return { cells: /** @type {Hint["cells"]} */ (step.cells), presses };
}

/** Shifts that go as far as the piece can are one held press. Plays the actions on `tetris`. @type {(actions: Action[], tetris: Tetris) => Hint["presses"]} */
function pressesFor(actions, tetris) {
  /** @type {Hint["presses"]} */
  const presses = [];
  for (const action of actions) {
    tetris.step(action);
    const isShift = action === Action.Left || action === Action.Right;
    const isHeld = isShift && presses.at(-1)?.action === action && isRefused(tetris, action);
    while (isHeld && presses.at(-1)?.action === action) presses.pop();
    presses.push({ action, isHeld });
  }
  return presses;
}

/** @type {(tetris: Tetris, action: Action) => boolean} */
const isRefused = (tetris, action) =>
  consume(tetris.clone(), (trial) => {
    trial.step(action);
    return positionOf(trial) === positionOf(tetris);
  });
