// Joins the pause, and the screen between two rounds, to the game that waits behind them.

import { intervalScreen } from "../../screens/game/match.jsx";
import { pauseScreen } from "../../screens/game/pause.jsx";
import { lessonFor, mapOf, wayPast } from "../game-places.js";
import { MENU } from "../place.js";

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { Idea } from "../../core/ideas.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Place } from "../place.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Venue } from "./venue.js" */

/**
 * @param {{ tetris: Tetris, plan: Plan, reason: "ready" | "paused" | "restored", resume: Act, putAway(place: Place): unknown, retry: Act, edit?: Act, review?: Act, takeBack?: Act, idea?: Idea }} game
 * @param {Pick<Kit, "t" | "settings" | "devices" | "saves" | "journey" | "go" | "toggleMute">} kit
 */
export const pauseOf = (
  { tetris, plan, reason, resume, putAway, retry, edit, review, takeBack, idea },
  kit,
) => {
  const { t, settings, devices, journey, go, toggleMute } = kit;
  const { muted, touch } = settings.current;
  const other = touch === "buttons" ? "gestures" : "buttons";
  const otherTouch = devices.hasTouch ? other : undefined;
  return pauseScreen(
    { t, plan, state: tetris.state(), reason, muted, otherTouch },
    {
      resume,
      edit,
      review,
      takeBack,
      toggleMute,
      retry,
      map: plan.stage ? () => putAway(mapOf(plan.stage)) : undefined,
      skip: plan.stage && !journey.starsOf(plan.stage) ? wayPast(plan.stage, kit) : undefined,
      learn: idea && (() => go(lessonFor(plan, idea))),
      menu: () => putAway(MENU),
      open: (name) => go(name === "help" ? { name, plan } : { name }),
      switchTouch: () => settings.change({ touch: other }),
    },
  );
};

/**
 * @param {{ tetris: Tetris, resume: Act, putAway(place: Place): unknown, venue?: Venue }} game
 * @param {Pick<Kit, "t">} kit
 */
export function intervalOf({ tetris, resume, putAway, venue }, { t }) {
  const summary = tetris.summary();
  if (!venue) return intervalScreen({ t, summary }, { next: resume, menu: () => putAway(MENU) });
  const { goOn, ...pace } = venue.interval();
  return intervalScreen({ t, summary, ...pace }, { goOn, leave: venue.askToLeave });
}
