// What the reviews of the player's last games found: a small note for each game, or round of a match.

import { checksumOf } from "./lists.js";

/** @import { Finding, Note } from "./formats.js" */
/** @import { Store } from "./store.js" */

const MOST_NOTES = 50;

/** @param {{ replay: string, round: number }} game */
const idOf = ({ replay, round }) => `${checksumOf(replay)}.${round}`;

export class Notes {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** By id, the latest first. */
  get all() {
    return new Map([...this.#store.all("note")].sort(([, a], [, b]) => b.date - a.date));
  }

  /** Whether a game of this date still needs a note, and would keep it. @type {(game: Parameters<typeof idOf>[0], date: number) => boolean} */
  lacks(game, date) {
    const last = [...this.all.values()].at(MOST_NOTES - 1);
    return !this.all.has(idOf(game)) && date > (last?.date ?? -1);
  }

  /** @type {(game: Parameters<typeof idOf>[0], finding: Finding, date?: number) => void} */
  keep(game, finding, date = Date.now()) {
    this.add({ [idOf(game)]: { ...finding, date } });
  }

  /** Of two notes with one id, the one that is here stays, since it knows how its drills went. @param {Record<string, Note>} notes */
  add(notes) {
    const known = this.all;
    for (const [id, note] of Object.entries(notes))
      if (!known.has(id)) this.#store.put("note", id, note);
    for (const id of [...this.all.keys()].slice(MOST_NOTES)) this.#store.put("note", id, undefined);
  }

  /** For a game that turns out not to be the player's. @param {string} replay */
  forget(replay) {
    for (const id of this.all.keys())
      if (id.startsWith(`${checksumOf(replay)}.`)) this.#store.put("note", id, undefined);
  }

  /** Counts a first try at one of a note's positions. A miss starts its run of solves afresh. @type {(id: string, place: number, isSolved: boolean) => void} */
  countTry(id, place, isSolved) {
    const note = this.all.get(id);
    if (!note) return;
    const position = note.positions[place];
    const tried = { ...position, solved: isSolved ? position.solved + 1 : 0 };
    this.#store.put("note", id, { ...note, positions: note.positions.with(place, tried) });
  }
}
