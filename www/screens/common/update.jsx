// The button that goes with every message which a newer version of the game would answer.

import { update } from "../../core/updates.js";

/** @param {{ t: import("../../i18n/words.js").Words }} props */
export const UpdateButton = ({ t }) => <button onClick={update}>{t("update")}</button>;
