// A plain ending, which needs no download.

import { Primary, Row } from "../../ui/widgets.jsx";
import { resultOf } from "../common/figures.js";

/** @import { Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * Stands in for the results until they have arrived, or if they never do.
 * @param {{ t: Words, summary: Summary }} data
 * @param {{ again: Act, menu: Act }} actions
 */
export const endingScreen = ({ t, summary }, { again, menu }) => ({
  name: "results",
  kind: "dialog",
  title: t(summary.status === "won" ? "ending.won" : "ending.lost"),
  back: menu,
  content: <h2>{resultOf(t, { ...summary, ...summary.seats[0].totals })}</h2>,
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
