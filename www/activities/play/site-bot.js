// Plays the second well by a site's own bot: a worker that speaks the Tetris Bot Protocol.

import { protocol } from "../../core/engine.js";

/** @import { BotMove, Cause, State } from "../../../pkg/page.js" */
/** @import { Driven } from "./referee.js" */

const THINK_MS = 700;
/** No bot has more moves to suggest, and each costs a search to try. */
const MOST_MOVES = 200;

/** The bot has done something that loses it the match. */
class Forfeit extends Error {
  /** @param {Cause} reason */
  constructor(reason) {
    super(`The site's bot forfeits: ${reason}`);
    this.reason = reason;
  }
}

export class SiteBot {
  /** @type {Worker | undefined} */
  #worker;
  /** Wakes the bot when the game goes on. */
  follow = () => {};
  #game;
  #signal;

  /**
   * @param {Driven} game
   * @param {string | undefined} script
   * @param {AbortSignal} signal
   */
  constructor(game, script, signal) {
    this.#game = game;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#worker?.terminate());
    this.#play(script).catch((error) =>
      this.#forfeit(error instanceof Forfeit ? error.reason : "left"),
    );
  }

  /** Plays until it throws a `Forfeit`. @param {string | undefined} script */
  async #play(script) {
    if (!script) throw new Forfeit("left");
    await this.#running();
    this.#worker = new Worker(script);
    await this.#ask("info");
    const { tetris } = this.#game;
    await this.#ask("ready", { type: "rules", randomizer: tetris.opponentRandomizer()?.type });
    /** The well that the bot is thinking about. @type {string | undefined} */
    let known;
    for (;;) {
      const well = await this.#running();
      const start = { ...startOf(well), randomizer: tetris.opponentRandomizer() };
      if (known !== keyOf(well)) this.#send(known && { type: "stop" }, start);
      known = keyOf(well);
      await new Promise((resolve) => setTimeout(resolve, THINK_MS));
      const { moves } = await this.#ask("suggestion", { type: "suggest" });
      if (known === keyOf(await this.#running())) known = this.#move(moves) ?? known;
    }
  }

  /** Returns the well that the bot has been told of, if it could follow. @param {unknown} moves */
  #move(moves) {
    const { tetris, run } = this.#game;
    const before = this.#well;
    /** @type {BotMove | undefined} */
    let move;
    if (!Array.isArray(moves)) throw new Forfeit("invalid");
    // By the protocol, a bot that suggests nothing has given the game up.
    if (!moves.length) throw new Forfeit("invalid");
    run(() => {
      move = moves
        .slice(0, MOST_MOVES)
        .map(moveIn)
        .find((it) => tetris.playOpponent(it));
    });
    const after = this.#signal.aborted ? before : this.#well;
    if (!move && this.#game.isRunning() && keyOf(after) === keyOf(before))
      throw new Forfeit("invalid");
    // The protocol has no message for garbage, so after that the bot is started afresh.
    if (!move || (before.incoming && !after.lastLock?.lines)) return undefined;
    const dealt = [...after.queue.slice(!before.hold && after.hold ? -2 : -1)];
    this.#send({ type: "play", move }, ...dealt.map((piece) => ({ type: "new_piece", piece })));
    return keyOf(after);
  }

  get #well() {
    return /** @type {State} */ (this.#game.tetris.state().opponent);
  }

  /** Resolves to the well once its clock runs, which is never after the game has been left. */
  async #running() {
    const { tetris, isRunning } = this.#game;
    while (this.#signal.aborted || !isRunning() || tetris.beat())
      await new Promise((resolve) => {
        this.follow = () => resolve(undefined);
      });
    return this.#well;
  }

  /** @param {unknown[]} messages */
  #send(...messages) {
    for (const message of messages) if (message) this.#worker?.postMessage(message);
  }

  /** @type {(answer: string, question?: object) => Promise<{ moves?: unknown }>} */
  #ask(answer, question) {
    let timer = 0;
    const asking = new Promise((resolve, reject) => {
      const worker = /** @type {Worker} */ (this.#worker);
      timer = window.setTimeout(() => reject(new Forfeit("silent")), protocol().silenceMs);
      worker.onerror = (error) => {
        error.preventDefault();
        this.#forfeit("left");
      };
      worker.onmessage = ({ data }) => {
        if (data?.type === "error") reject(new Forfeit("left"));
        else if (data?.type === answer) resolve(data);
      };
      this.#send(question);
    });
    return asking.finally(() => clearTimeout(timer));
  }

  /** @param {Cause} cause */
  async #forfeit(cause) {
    this.#worker?.terminate();
    await this.#running();
    this.#game.run(() => this.#game.tetris.forfeit("second", cause));
  }
}

/** The same for as long as a suggestion holds. @param {State} well */
const keyOf = ({ seed, pieces }) => `${seed} ${pieces}`;

/** @param {State} well */
function startOf({ board, piece, queue, hold, combo, lastLock, backToBack }) {
  const cell = (letter = ".") => (letter === "." ? null : letter === "X" ? "G" : letter);
  const row = (/** @type {number} */ y) =>
    Array.from({ length: 10 }, (_, x) => cell(board.at(-1 - y)?.[x]));
  return {
    type: "start",
    hold,
    queue: [piece?.kind, ...queue],
    combo: lastLock?.lines ? combo + 1 : 0,
    back_to_back: backToBack,
    board: Array.from({ length: 40 }, (_, y) => row(y)),
  };
}

/** The protocol lets a move have more attributes, which the engine would refuse. @type {(given: unknown) => BotMove} */
function moveIn(given) {
  const { location, spin } = Object(given);
  const { type, orientation, x, y } = Object(location);
  return { location: { type, orientation, x, y }, spin };
}
