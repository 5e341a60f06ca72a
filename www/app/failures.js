// What the player and the site are told when something cannot be done.

import { Activity } from "../activities/activity.js";
import { loadChunk } from "../core/chunks.js";
import { failureScreen } from "../screens/status/status.jsx";

/** @import { Key } from "../i18n/words.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Parts } from "./mount.js" */

export class Failures {
  /** @type {View | undefined} */
  #shown;
  #parts;
  #emit;
  #signal;

  /**
   * @param {Pick<Parts, "t" | "switcher" | "screens" | "messages">} parts
   * @param {(type: string, detail: object) => void} emit
   * @param {AbortSignal} signal
   */
  constructor(parts, emit, signal) {
    this.#parts = parts;
    this.#emit = emit;
    this.#signal = signal;
  }

  /** Bad input pauses a game in play, and never ends it. @type {(error: unknown, title?: Key) => void} */
  refuse(error, title = "failure.start") {
    this.#parts.switcher.current.pause();
    this.dismiss();
    this.#shown = this.#view(title, error, false, () => this.dismiss());
    this.#parts.screens.push(this.#shown);
  }

  dismiss() {
    if (this.#shown) this.#parts.screens.close(this.#shown);
  }

  /** Ends the activity. A game stays saved as it was at its last piece. @type {(title: Key, error: unknown, retry: () => unknown) => void} */
  halt(title, error, retry) {
    this.#parts.switcher.run(() => new Activity());
    this.#parts.screens.show(this.#view(title, error, true, retry));
  }

  /**
   * Uses what is being loaded once it has arrived, unless the player has moved on by then.
   * @template T
   * @param {Promise<T>} loading
   * @param {(loaded: T) => unknown} use
   * @param {() => boolean} isLatest Of two requests that are waiting, only the later is met.
   */
  async load(loading, use, isLatest) {
    const { t, switcher, screens, messages } = this.#parts;
    const activity = switcher.current;
    const { top } = screens;
    const isWanted = () =>
      isLatest() && activity === switcher.current && top === screens.top && !this.#signal.aborted;
    const stopWaiting = messages.hold(t("message.loading"));
    try {
      const loaded = await loadChunk(loading).finally(stopWaiting);
      if (isWanted()) await use(loaded);
    } catch (error) {
      if (isWanted()) this.refuse(error, "failure.open");
    }
  }

  /** @type {(title: Key, error: unknown, canRetry: boolean, goOn: () => unknown) => View} */
  #view(title, error, canRetry, goOn) {
    const { t } = this.#parts;
    this.#emit("error", { message: t.error(error) });
    const { key, code } = Object(error);
    const canUpdate = key === "error.partMissing" || code === "replay-newer";
    return () =>
      failureScreen({ t, title: t(title), message: t.error(error), canRetry, canUpdate }, { goOn });
  }
}
