// Joins the pause, and the screen between two rounds, to the game that waits behind them.

import { intervalScreen } from "../../screens/game/match.jsx";
import { pauseScreen } from "../../screens/game/pause.jsx";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../../app/routes.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Venue } from "./venue.js" */

/**
 * @param {{ tetris: Tetris, plan: Plan, reason: "ready" | "paused" | "restored", resume: Act, edit?: Act, review?: Act }} game
 * @param {Pick<Kit, "t" | "settings" | "devices" | "go" | "toggleMute">} kit
 */
export const pauseOf = (
  { tetris, plan, reason, resume, edit, review },
  { t, settings, devices, go, toggleMute },
) => {
  const { muted, touch } = settings.current;
  const other = touch === "buttons" ? "gestures" : "buttons";
  const otherTouch = devices.inUse === "touch" ? other : undefined;
  return pauseScreen(
    { t, plan, state: tetris.state(), reason, muted, otherTouch },
    {
      resume,
      edit,
      review,
      toggleMute,
      retry: () => go.retry(plan),
      menu: () => go.home(),
      open: (place) => go.open(place, plan),
      switchTouch: () => settings.change({ touch: other }),
    },
  );
};

/**
 * @param {{ tetris: Tetris, resume: Act, venue?: Venue }} game
 * @param {Pick<Kit, "t" | "go">} kit
 */
export function intervalOf({ tetris, resume, venue }, { t, go }) {
  const summary = tetris.summary();
  if (!venue) return intervalScreen({ t, summary }, { next: resume, menu: () => go.home() });
  const { next, ...pace } = venue.interval();
  return intervalScreen({ t, summary, ...pace }, { next, leave: venue.askToLeave });
}
