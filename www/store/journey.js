// How far the player has come on the journey: the stars of each stage, and what they have opened.

import { SCENES } from "../core/choices.js";
import { catalog, stages } from "../core/engine.js";

/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<Journey["worlds"]>[number]} World */
/** @typedef {World["stages"][number]} StageOnMap */

export class Journey {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Stars open a world. In it, winning a stage opens the next. */
  worlds() {
    const known = this.#store.all("learned");
    const all = stages().map((it) => ({
      ...it,
      stars: Math.min(3, known.get(`stage.${it.id}`) ?? 0),
    }));
    const total = all.reduce((sum, { stars }) => sum + stars, 0);
    return catalog.worlds.map(({ opensAt }, index) => {
      const own = all.filter(({ world }) => world === index + 1);
      const starsToGo = Math.max(0, opensAt - total);
      return {
        number: index + 1,
        scene: SCENES[index],
        opensAt,
        starsToGo,
        stages: own.map((stage, place) => ({
          ...stage,
          isDuel: place === own.length - 1,
          isOpen: !starsToGo && (place === 0 || own[place - 1].stars > 0 || stage.stars > 0),
        })),
      };
    });
  }

  get stars() {
    return this.#stages.reduce((sum, { stars }) => sum + stars, 0);
  }

  /** The first open stage that has not been won, or else the one with the most to gain. */
  get next() {
    const open = this.#stages.filter(({ isOpen }) => isOpen);
    return open.reduce((least, stage) => (stage.stars < least.stars ? stage : least));
  }

  /** The first world that needs more stars. */
  get closed() {
    return this.worlds().find(({ starsToGo }) => starsToGo);
  }

  /** That world, once every open stage has been won, so that only more stars lead on. */
  get awaited() {
    return this.next.stars ? this.closed : undefined;
  }

  /** The stage that follows one, if it is open. @param {string} id */
  after(id) {
    const all = this.#stages;
    const next = all.at(all.findIndex((stage) => stage.id === id) + 1);
    return next?.isOpen ? next : undefined;
  }

  /** The losses since the stage was last won. @param {string} id */
  lossesOf(id) {
    return this.#store.all("learned").get(`losses.${id}`) ?? 0;
  }

  /** The best stars stay. Returns the world that they have opened, if any. @type {(id: string, stars: number) => World | undefined} */
  record(id, stars) {
    const { closed } = this;
    const gained = stars - (this.#stages.find((stage) => stage.id === id)?.stars ?? 0);
    if (gained > 0) this.#store.put("learned", `stage.${id}`, stars);
    this.#store.put("learned", `losses.${id}`, stars ? undefined : this.lossesOf(id) + 1);
    return closed && gained >= closed.starsToGo ? closed : undefined;
  }

  get #stages() {
    return this.worlds().flatMap((world) => world.stages);
  }
}
