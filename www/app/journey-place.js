// Joins the journey's map to the stars that the player has won.

import { chooseStage } from "../activities/game-places.js";
import { Tetris, consume } from "../core/engine.js";
import { journeyScreen } from "../screens/journey/journey.jsx";

/** @import { Verdict } from "../../pkg/page.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @param {string} id */
const goalOf = (id) =>
  consume(Tetris.fromStage(id), (tetris) => /** @type {Verdict} */ (tetris.verdict()).goal);

/** @type {(place: PlaceNamed<"journey">, visit: Visit) => View} */
export function journeyView(place, visit) {
  const { t, journey, saves, settings, ambience, messages, screens, go, back, amend } = visit;
  let shown = place.world ?? journey.next.world;
  /** @type {Parameters<typeof journeyScreen>[1]} */
  const actions = {
    play: (id) => go(chooseStage(visit, id)),
    tell: (message) => messages.tell(message),
    show(world) {
      shown = world;
      amend({ name: "journey", world });
      messages.dismiss();
      screens.refresh();
    },
    back,
  };
  return () => {
    const worlds = journey.worlds();
    const world = worlds[shown - 1];
    const { stars, mostStars } = journey;
    const { hasScenes } = ambience;
    const begun = saves.waitingFor(settings.site).map(({ plan }) => plan.stage);
    return journeyScreen(
      { t, world, worlds: worlds.length, stars, mostStars, goalOf, hasScenes, begun },
      actions,
    );
  };
}
