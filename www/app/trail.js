// The trail is the list of places from the menu to where the player is. Back takes its last one off.

import { MENU } from "../activities/place.js";

/** @import { ActivityPlace, Place, ScreenPlace } from "../activities/place.js" */

/** A browser keeps only 50 entries of history, so a trail that is led in circles forgets its start. */
const MOST_ACTIVITIES = 8;

/**
 * Where each screen opens: over the menu, over Versus, or over wherever the player is.
 * @type {Record<ScreenPlace["name"], "menu" | "versus" | "here">}
 */
const OPENS_OVER = {
  journey: "menu",
  versus: "menu",
  learn: "menu",
  classic: "menu",
  drills: "menu",
  progress: "menu",
  challenge: "menu",
  race: "menu",
  imported: "menu",
  local: "versus",
  challenges: "versus",
  newChallenge: "versus",
  seat: "here",
  options: "here",
  custom: "here",
  newDrill: "here",
  settings: "here",
  help: "here",
  editor: "here",
  review: "here",
};

/** These lead back to the list from which they were opened, if they were. @type {Partial<Record<Place["name"], Place["name"]>>} */
const LIST_OF = { challenge: "challenges", imported: "progress" };

/** @param {Place} place @returns {place is ActivityPlace} */
export const isActivity = (place) => !(place.name in OPENS_OVER);

/** Two equal screens are the same place, but two equal games are not. @type {(a: Place, b?: Place) => boolean} */
export function isSame(a, b) {
  if (a.name !== b?.name) return false;
  if (a.name === "menu") return true;
  return isActivity(a) ? a === b : JSON.stringify(a) === JSON.stringify(b);
}

/** The link that the address should show at the end of a trail. @param {Place[]} trail */
export const linkOf = (trail) => trail.findLast((place) => place.link || isActivity(place))?.link;

/** The trail after a move to `place`. @type {(trail: Place[], place: Place) => Place[]} */
export function trailTo(trail, place) {
  if (place.name === "menu") return [MENU];
  if (isActivity(place)) return trailToActivity(trail, place);
  if (place.name === "editor" && place.game)
    return [...trailToActivity(trail, place.game), { name: "editor" }];
  if (place.name === "newChallenge") return [...trailTo(trail, { name: "challenges" }), place];
  const list = trail.findIndex(({ name }) => name === LIST_OF[place.name]);
  if (list > 0) return [...trail.slice(0, list + 1), place];
  if (OPENS_OVER[place.name] === "menu") return [MENU, place];
  if (OPENS_OVER[place.name] === "versus") return [MENU, { name: "versus" }, place];
  return [...trail, place];
}

/** @type {(trail: Place[], place: ActivityPlace) => Place[]} */
function trailToActivity(trail, place) {
  const running = trail.findLastIndex(isActivity);
  // A retry or the next lesson replaces the last. A mistake that is tried again or watched leads back to its review.
  const isFromReview = "at" in place || ("advice" in place && !place.isRetry);
  const isReplacement = trail[running].name === place.name && !isFromReview;
  if (isReplacement) return [...trail.slice(0, running), place];
  const activities = trail.filter(isActivity);
  if (activities.length < MOST_ACTIVITIES) return [...trail, place];
  return [MENU, ...trail.slice(trail.indexOf(activities[2])), place];
}
