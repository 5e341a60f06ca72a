// How far the player has come on the journey: the stars of each stage, and what they have opened.

import { SCENES } from "../core/choices.js";
import { catalog, stages } from "../core/engine.js";

/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<Journey["worlds"]>[number]} World */
/** @typedef {World["stages"][number]} StageOnMap */

/** A stage that has been lost this often opens the next, so that no stage is a wall. */
const LOSSES_TO_PASS = 3;

/**
 * Of the open stages, the first that has not been passed, or else the first with the fewest stars.
 * @template {{ isOpen: boolean, isPassed: boolean, stars: number }} Stage
 * @param {Stage[]} stages
 */
function nextOf(stages) {
  const open = stages.filter(({ isOpen }) => isOpen);
  return open.find(({ isPassed }) => !isPassed) ?? open.toSorted((a, b) => a.stars - b.stars).at(0);
}

export class Journey {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Stars open a world. In it, passing a stage opens the next. */
  worlds() {
    const known = this.#store.all("learned");
    const all = stages().map((it) => {
      const stars = Math.min(3, known.get(`stage.${it.id}`) ?? 0);
      return { ...it, stars, isPassed: stars > 0 || this.lossesOf(it.id) >= LOSSES_TO_PASS };
    });
    const total = all.reduce((sum, { stars }) => sum + stars, 0);
    return catalog.worlds.map(({ opensAt }, index) => {
      const own = all.filter(({ world }) => world === index + 1);
      const starsToGo = Math.max(0, opensAt - total);
      const onMap = own.map((stage, place) => ({
        ...stage,
        isDuel: place === own.length - 1,
        isOpen: !starsToGo && (place === 0 || own[place - 1].isPassed || stage.stars > 0),
      }));
      return {
        number: index + 1,
        scene: SCENES[index],
        opensAt,
        starsToGo,
        stages: onMap,
        next: nextOf(onMap),
      };
    });
  }

  get stars() {
    return this.#stages.reduce((sum, { stars }) => sum + stars, 0);
  }

  /** The stage to offer. */
  get next() {
    return nextOf(this.#stages) ?? this.#stages[0];
  }

  get isComplete() {
    return this.#stages.every(({ stars }) => stars);
  }

  get mostStars() {
    return 3 * stages().length;
  }

  /** The first world that needs more stars. */
  get closed() {
    return this.worlds().find(({ starsToGo }) => starsToGo);
  }

  /** That world, once every open stage has been passed, so that only more stars lead on. */
  get awaited() {
    return this.next.isPassed ? this.closed : undefined;
  }

  /** The stage that follows one, if it is open. @param {string} id */
  after(id) {
    const all = this.#stages;
    const next = all.at(all.findIndex((stage) => stage.id === id) + 1);
    return next?.isOpen ? next : undefined;
  }

  /** @param {string} id */
  starsOf(id) {
    return this.#stages.find((stage) => stage.id === id)?.stars ?? 0;
  }

  /** The losses since the stage was last won. @param {string} id */
  lossesOf(id) {
    return this.#store.all("learned").get(`losses.${id}`) ?? 0;
  }

  /** The best stars stay. Returns the world that they have opened, if any. @type {(id: string, stars: number) => World | undefined} */
  record(id, stars) {
    const { closed } = this;
    const gained = stars - this.starsOf(id);
    if (gained > 0) this.#store.put("learned", `stage.${id}`, stars);
    this.#store.put("learned", `losses.${id}`, stars ? undefined : this.lossesOf(id) + 1);
    return closed && gained >= closed.starsToGo ? closed : undefined;
  }

  get #stages() {
    return this.worlds().flatMap((world) => world.stages);
  }
}
