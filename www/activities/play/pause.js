// Joins the pause screen to the game that waits behind it.

import { pauseScreen } from "../../screens/game/pause.jsx";
import { MENU } from "../place.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Plan } from "../../store/formats.js" */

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
      retry: () => go({ name: "game", plan }),
      menu: () => go(MENU),
      open: (name) => go(name === "help" ? { name, plan } : { name }),
      switchTouch: () => settings.change({ touch: other }),
    },
  );
};
