// A friend's link, before the player has agreed to join. Until then, nothing is contacted.

import { cleanName } from "../../core/names.js";
import { invitationScreen } from "../../screens/room/invitation.jsx";
import { Activity } from "../activity.js";
import { MENU } from "../place.js";

/** @import { Kit } from "../kit.js" */

export class Invitation extends Activity {
  /**
   * @param {(watches: boolean) => unknown} join
   * @param {Pick<Kit, "t" | "screens" | "settings" | "go">} kit
   */
  constructor(join, { t, screens, settings, go }) {
    super();
    const actions = {
      join: () => join(false),
      watch: () => join(true),
      rename: (/** @type {string} */ name) => settings.change({ name: cleanName(name) }),
      back: () => go(MENU),
    };
    screens.show(() => invitationScreen({ t, name: settings.current.name }, actions));
  }
}
