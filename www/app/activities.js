// Opens the activity of each place. Only the menu and the game are in the first download.

import { positionGame } from "../activities/game-places.js";
import { Home } from "../activities/home.js";
import { Tetris, consume } from "../core/engine.js";
import { hasOpponent } from "../core/games.js";
import { Refusal } from "../i18n/words.js";
import { openGame } from "./games.js";

/** @import { Activity } from "../activities/activity.js" */
/** @import { Kit } from "../activities/kit.js" */
/** @import { ActivityPlace, Place } from "../activities/place.js" */
/** @import { Parts } from "./mount.js" */

/**
 * What the routes hand to a function that opens an activity.
 * @typedef {object} Opening
 * @property {HTMLElement} host
 * @property {Parts} parts
 * @property {Kit} kit
 * @property {Place} [from] The place that Back will lead to.
 * @property {<T>(loading: Promise<T>, use: (loaded: T) => unknown) => Promise<void>} load
 *   Pauses the game, and uses what was loaded unless the player has moved on by then.
 * @property {(begin: (signal: AbortSignal) => { activity: Activity, place: ActivityPlace }) => void} run
 *   Ends the last activity and begins the new one. Its `place` goes on the trail, so that must hold
 *   whatever was decided on the way, such as a seed.
 */

export const importRooms = () => import(/* webpackChunkName: "rooms" */ "./room-place.js");

/**
 * Returns a promise if the activity has to be downloaded first. Throws if it cannot be opened.
 * @type {(place: ActivityPlace, opening: Opening) => Promise<unknown> | void}
 */
export function openActivity(place, opening) {
  const { kit, load, run } = opening;
  switch (place.name) {
    case "menu":
      return run((signal) => ({ place, activity: new Home(kit, signal) }));
    case "game":
      // A match with a friend can only be played again in a room.
      if (hasOpponent(place.plan.setup, "remote") && !place.kept)
        return openActivity({ name: "room" }, opening);
      return openGame(place, opening);
    case "fumen":
      return load(import(/* webpackChunkName: "fumen" */ "../core/fumen.js"), ({ readFumen }) =>
        openGame(gameFrom(readFumen(place.code)[0]), opening),
      );
    case "replay":
      return load(
        import(/* webpackChunkName: "viewer" */ "../activities/viewer/viewer.js"),
        ({ Viewer }) => {
          const tetris = Tetris.fromReplay(place.replay);
          run((signal) => ({ place, activity: new Viewer(tetris, place, kit, signal) }));
        },
      );
    case "demo":
      return load(import(/* webpackChunkName: "demo" */ "../activities/demo.js"), ({ Demo }) =>
        run((signal) => ({ place, activity: new Demo(kit, signal) })),
      );
    case "room":
      return load(loadRooms(), ({ openRoom }) => openRoom(place, opening));
    default:
      return load(import(/* webpackChunkName: "courses" */ "./courses.js"), ({ openCourse }) =>
        openCourse(place, opening),
      );
  }
}

async function loadRooms() {
  const rooms = await importRooms();
  await rooms.loadWholeEngine();
  return rooms;
}

/** @param {Parameters<Tetris["edit"]>[0]} position */
const gameFrom = (position) =>
  consume(new Tetris({ mode: "practice" }), (tetris) => {
    tetris.edit(position);
    if (tetris.state().status === "lost") throw new Refusal("error.noRoom");
    return positionGame(tetris);
  });
