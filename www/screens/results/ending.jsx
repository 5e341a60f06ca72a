// A plain ending, which needs no download.

import { Primary, Row } from "../../ui/widgets.jsx";
import { resultOf } from "../common/figures.js";

/** @import { State } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * Stands in for the results until they have arrived, or if they never do.
 * @param {{ t: Words, plan: Plan, state: State }} data
 * @param {{ again: Act, menu: Act }} actions
 */
export const endingScreen = ({ t, plan, state }, { again, menu }) => ({
  name: "results",
  kind: "dialog",
  title: t(state.status === "won" ? "ending.won" : "ending.lost"),
  back: menu,
  content: <h2>{resultOf(t, { ...state, mode: plan.mode })}</h2>,
  foot: (
    <>
      <Primary t={t} onClick={again}>
        {t("ending.again")}
      </Primary>
      <Row>
        <button onClick={menu}>{t("menu")}</button>
      </Row>
    </>
  ),
});
