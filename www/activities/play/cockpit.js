// A game under the player's fingers: its frame loop, its moves, its sounds and what stands around it.
// When it runs, and what becomes of it, is for its owner to say.

import { Loop } from "../../core/loop.js";
import { ACTIONS, controlsIn, isMove } from "../../input/bindings.js";
import { hudOf } from "../../screens/game/hud.jsx";
import { Feedback } from "./feedback.js";

/** @import { Flow, GameEvent, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Extras } from "../../screens/game/hud.jsx" */
/** @import { Primer } from "./primer.js" */

/**
 * @typedef {object} Owner
 * @property {(events: GameEvent[], flow: Flow[]) => void} hear Called after every move and every frame.
 * @property {() => Extras} describe
 * @property {() => unknown} exit What the button beside the well does.
 * @property {(error: unknown) => void} crash
 * @property {() => void} [stall] Without it, time that the page has lost is played.
 * @property {() => number} [speed] How many times faster than life the game runs.
 * @property {() => boolean} [isWatching] The first well is somebody else's, so it takes no moves and makes no sound.
 * @property {Primer} [primer]
 * @property {boolean} [waitsForMove] The clock starts with the first move, so that there is time to read.
 */

const TURNS = ["rotateCw", "rotateCcw", "rotate180"];

export class Cockpit {
  #beat = 0;
  #waitsForMove;
  #turnsAtEntry;
  #tetris;
  #owner;
  #kit;

  /**
   * @param {Tetris} tetris
   * @param {Owner} owner
   * @param {Pick<Kit, "t" | "language" | "stage" | "hud" | "screens" | "messages" | "sound" | "ambience" | "settings" | "controls" | "devices" | "attention" | "toggleMute" | "emit">} kit
   * @param {AbortSignal} signal
   */
  constructor(tetris, owner, kit, signal) {
    this.#tetris = tetris;
    this.#owner = owner;
    this.#kit = kit;
    this.feedback = new Feedback(tetris, kit);
    const { primer, stall, crash, speed = () => 1 } = owner;
    this.#waitsForMove = !!owner.waitsForMove;
    this.#turnsAtEntry = tetris.state().rules === "master";
    const isHeld = () => this.#waitsForMove || !!primer?.step;
    const clock = {
      advance: (/** @type {number} */ ms) => tetris.advance(isHeld() ? 0 : ms * speed()),
      msUntilChange: () => (isHeld() ? Infinity : tetris.msUntilChange() / speed()),
    };
    const driver = { clock, changed: () => this.#follow(), stall, crash };
    this.loop = new Loop(tetris, kit.stage, driver, signal);
    kit.language.watch(() => this.dress(), signal);
    signal.addEventListener("abort", () => kit.hud.show({}));
  }

  /** Returns whether the control is a move. @type {Send} */
  move = (move, isDown, time, seat = 0) => {
    if (!isMove(move)) return false;
    if (TURNS.includes(move)) this.#holdTurn(time, seat);
    const action = ACTIONS[move].at(isDown ? 0 : 1);
    const { primer } = this.#owner;
    if (action === undefined || primer?.allows(move) === false) return true;
    if (this.#waitsForMove && isDown) {
      this.#waitsForMove = false;
      this.loop.start();
    }
    if (seat) this.loop.run(time, () => this.#tetris.stepSeat(seat, action));
    // Letting go of one side may hand the piece to the other, but letting go of all moves nothing.
    else if (isDown || this.#kit.controls.held.length) this.loop.step(action, time);
    else this.loop.stepUnseen(action, time);
    if (primer?.step) this.teach(() => primer.hear(move));
    return true;
  };

  /** Under master's rules, a piece enters with the turn whose button is down. @type {(time: number, seat: number) => void} */
  #holdTurn(time, seat) {
    if (!this.#turnsAtEntry) return;
    const held = this.#kit.controls.held.filter((it) => it.seat === seat).map((it) => it.control);
    const turn = held.filter(isMove).findLast((move) => TURNS.includes(move));
    this.loop.run(time, () => this.#tetris.holdTurn(seat, turn && ACTIONS[turn][0]));
  }

  /** The time that the primer has held back is never played. @param {() => unknown} change */
  teach(change) {
    const { primer } = this.#owner;
    const wasWaiting = primer?.step;
    change();
    if (wasWaiting && !primer.step && this.loop.isRunning) this.loop.start();
    this.dress();
  }

  /** @param {boolean} countsDown */
  start(countsDown) {
    const { screens, stage, attention, controls } = this.#kit;
    attention.claim();
    screens.show();
    this.#beat = 0;
    this.dress();
    stage.restyle();
    this.feedback.wake();
    if (countsDown && !this.#owner.primer?.step && !this.#waitsForMove) this.#tetris.countDown();
    this.loop.start();
    const now = performance.now();
    this.loop.run(now);
    for (const { control, seat } of controls.held) {
      if (control === "left" || control === "right") this.move(control, true, now, seat);
      if (TURNS.includes(control)) this.#holdTurn(now, seat);
    }
  }

  dress() {
    const { t, hud, settings, controls, devices, toggleMute } = this.#kit;
    const { primer, exit, describe } = this.#owner;
    const data = {
      t,
      beat: this.#beat,
      muted: settings.current.muted,
      controls: this.#owner.isWatching?.() ? [] : controlsIn(this.#tetris),
      step: primer?.step,
      ...describe(),
    };
    const dressing = hudOf(data, {
      exit,
      toggleMute,
      useButtons: () => settings.change({ touch: "buttons" }),
      skipPrimer: () => this.teach(() => primer?.finish()),
      press: (move, time) => controls.press(`touch ${move}`, move, time) && devices.buzz(6),
      release: (move, time) => controls.release(`touch ${move}`, time),
    });
    hud.show(dressing);
  }

  /** Passes on whatever the last move or frame brought about. */
  #follow() {
    const flow = this.#tetris.takeFlow();
    for (const event of flow) {
      if (event.type !== "beat") continue;
      this.#beat = event.count;
      this.feedback.count(event.count);
      this.dress();
    }
    const events = this.#owner.isWatching?.() ? [] : this.#tetris.takeEvents();
    if (events.length) this.feedback.hear(events);
    for (const event of events)
      if (event.type === "lock" && event.clear.lines) this.#kit.emit("clear");
    this.#owner.hear(events, flow);
  }
}
