// A webpack loader that leaves in the English catalogue only what the first download needs.

/** The groups of keys that belong to the parts which load on demand. A test checks these lists. */
const LATER =
  `because binding challenge challenges chapter chart classic coaching counters custom diagram drills
  editor figure forfeit frames grade habits help imported learn lesson lobby local measure
  newChallenge newDrill odds options progress puzzle race reason records replays results review room
  setting settings share splits stars tip unranked value versus viewer`.split(/\s+/);

/** What the menu and the game borrow from those groups. */
const BORROWED =
  /^(\w+\.title|help\.gestures\..*|learn\.stars|puzzle\.(piecesLeft|fromTop)|race\.(ahead|behind|level).*|replays\.between|results\.(pieces|grade)|room\.(goOn|stay|leave.*))$/;

/** @param {string} key */
export const isLater = (key) => LATER.includes(key.split(".")[0]) && !BORROWED.test(key);

/** @param {string} source */
export default (source) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(JSON.parse(source)).filter(([key]) => !isLater(key))),
  );
