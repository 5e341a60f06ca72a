// How a game makes itself heard and felt: sound, vibration, light, and words for a screen reader.

import { heightsOf, newsOf, positionOf } from "./narration.js";

/** @import { GameEvent, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */

const MOVES = ["spawn", "move", "rotate"];

export class Feedback {
  #tetris;
  #kit;

  /**
   * @param {Tetris} tetris
   * @param {Pick<Kit, "t" | "sound" | "ambience" | "devices" | "messages" | "settings" | "stage">} kit
   */
  constructor(tetris, kit) {
    this.#tetris = tetris;
    this.#kit = kit;
    // The last game's news is no longer true.
    kit.messages.speak("");
  }

  wake() {
    this.#kit.sound.allow();
  }

  /** Beat 0 is the start. @param {number} beat */
  count(beat) {
    this.#kit.sound.play([{ type: "count", beat }]);
  }

  cheer() {
    this.#kit.sound.play([{ type: "best" }]);
    this.#kit.ambience.cheer();
  }

  /** @param {number} stars */
  award(stars) {
    this.#kit.sound.play([{ type: "stars", stars }]);
    if (stars === 3) this.#kit.ambience.cheer();
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    const { t, sound, ambience, devices, settings, stage } = this.#kit;
    sound.play(events);
    ambience.hear(events);
    for (const event of events) {
      if (event.type === "hard-drop") stage.nudge(event.rows > 8 ? 2 : 1);
      if (event.type === "lock") devices.buzz(10 + 15 * event.clear.lines);
    }
    const hasMoved = settings.current.narration && events.some(({ type }) => MOVES.includes(type));
    const isNew = events.some(({ type }) => type === "spawn");
    const news = events.flatMap((event) => newsOf(t, event, this.#tetris));
    this.#say([...news, ...(hasMoved ? positionOf(t, this.#tetris, isNew) : [])]);
  }

  /** @param {"undo" | "redo" | "edit"} deed */
  tellOf(deed) {
    const { t, settings } = this.#kit;
    this.#say([
      t(`speech.${deed}`),
      ...(settings.current.narration ? positionOf(t, this.#tetris, true) : []),
    ]);
  }

  readHeights() {
    const { t } = this.#kit;
    this.#say([heightsOf(t, this.#tetris), ...positionOf(t, this.#tetris, true)]);
  }

  /** @param {string[]} sentences */
  #say(sentences) {
    if (sentences.length) this.#kit.messages.speak(sentences.join(" "));
  }
}
