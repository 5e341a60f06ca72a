// Joins the screen of an imported match to the review of it, and to the player's handling.

import { Tetris, consume } from "../core/engine.js";
import { summaryOf } from "../core/games.js";
import { importedScreen } from "../screens/imported/imported.jsx";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"imported">, visit: Visit) => View} */
export function importedView(
  { replay, handlings },
  { t, settings, store, notes, messages, go, back },
) {
  const summary = summaryOf(replay);
  const actions = {
    back,
    watch: () => go({ name: "replay", replay }),
    /** @param {number} seat */
    async review(seat) {
      const views = summary.seats.map((_, place) => seenFrom(replay, place));
      const own = views[seat];
      for (const other of views) if (other !== own) notes.forget(other);
      if (await go({ name: "replay", replay: own, isOwn: true })) go({ name: "review", round: 0 });
    },
    /** @param {number} seat */
    takeHandling(seat) {
      const undo = store.undoably(() => settings.change(handlings[seat]));
      messages.offer(t("imported.handlingTaken"), t("undo"), undo);
    },
  };
  return () => importedScreen({ t, summary, handlings, present: settings.handling }, actions);
}

/** @type {(replay: string, seat: number) => string} */
const seenFrom = (replay, seat) =>
  consume(Tetris.fromReplay(replay), (tetris) => {
    tetris.takeSeat(seat);
    return tetris.replay();
  });
