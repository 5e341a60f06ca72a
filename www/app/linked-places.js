// Finds the place that a link or a replay leads to. Both functions throw if the replay is bad.

import { challengePlace, positionGame } from "../activities/game-places.js";
import { entriesIn } from "../core/challenges.js";
import { isDrill } from "../core/drills.js";
import { Tetris, challengeOf, consume, modeOf } from "../core/engine.js";
import { answeredIn, kindOfLink, patternIn } from "../core/links.js";
import { queueIn } from "../core/typed.js";
import { Refusal } from "../i18n/words.js";

/** @import { Place } from "../activities/place.js" */
/** @import { Key } from "../i18n/words.js" */

/** @type {(text: string) => Place} */
export function placeOfLink(text) {
  const kind = kindOfLink(text);
  if (kind === "join") return { name: "room", link: text };
  if (kind === "setup") return orRefuse("error.setupLink", () => placeOfReplay(text));
  if (kind === "challenge" || kind === "result")
    return orRefuse("error.challengeLink", () => ({
      ...challengePlace(challengeOf(text)),
      brought: entriesIn(text).at(0),
    }));
  if (kind !== "race") return placeOfReplay(text);
  return consume(Tetris.fromReplay(text), (tetris) => {
    const { opponent, mode } = tetris.state();
    // Nobody can be dealt the same game as a match, or as a board that was edited on the way.
    if (opponent || modeOf(mode).isEditable) return placeOfReplay(text);
    return { name: "race", replay: tetris.replay(), answered: answeredIn(text) };
  });
}

/** Whoever is sent a drill or a challenge knows of no replay, so a fault is the link's. @type {(key: Key, read: () => Place) => Place} */
function orRefuse(key, read) {
  try {
    return read();
  } catch (error) {
    throw Object(error).code === "replay-newer" ? error : new Refusal(key);
  }
}

/** A replay with no move in it is a position, a puzzle or a drill, which is played and not watched. @type {(replay: string) => Place} */
export const placeOfReplay = (replay) =>
  consume(Tetris.fromReplay(replay), (tetris) => {
    const { mode, pieces, timeMs } = tetris.state();
    // A drill is dealt afresh at each try, and played with the player's own handling.
    const drill = { ...tetris.setup(), seed: undefined, handling: undefined, seats: undefined };
    if (!pieces && !timeMs && isDrill(drill))
      return { name: "drills", offered: { name: "", ...drill, mode: drill.mode ?? mode } };
    const isPosition = modeOf(mode).isEditable && !pieces && !timeMs;
    if (!isPosition) return { name: "replay", replay };
    const pattern = patternIn(replay);
    if (pattern) queueIn(pattern);
    if (tetris.isPuzzle()) return { name: "sharedPuzzle", replay, pattern };
    return positionGame(tetris, pattern);
  });
