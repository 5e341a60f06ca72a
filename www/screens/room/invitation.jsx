// What a friend's link opens on: what joining gives away, and the button that does it.

import { Primary } from "../../ui/widgets.jsx";
import { panel } from "../common/panel.jsx";
import css from "../common/players.css";
import { nameField } from "../common/players.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, name: string }} data
 * @param {{ join: Act, watch: Act, back: Act, rename(name: string): unknown }} actions
 */
export const invitationScreen = ({ t, name }, { join, watch, back, rename }) =>
  panel(t, "lobby", back, {
    css,
    content: (
      <div class="card">
        <h2>{t("lobby.invited")}</h2>
        {nameField(t, name, t("lobby.optional"), rename)}
        <p>{t("lobby.beforeJoining")}</p>
      </div>
    ),
    foot: (
      <>
        <Primary t={t} onClick={join}>
          {t("lobby.join")}
        </Primary>
        <button onClick={watch}>{t("room.justWatch")}</button>
      </>
    ),
  });
