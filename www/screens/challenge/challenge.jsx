// The screen that a `#race=` link opens: the friend's result, and the offer to race it.

import { formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { gameName } from "../common/figures.js";
import { markOf } from "../game/match.jsx";
import css from "../game/match.css";

/** @import { SeatSummary, Summary } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, plan: Plan, summary: Summary, own?: SeatSummary }} data `own` is the player's best on the same pieces.
 * @param {Record<"race" | "watch" | "menu", Act>} actions
 */
export function challengeScreen({ t, plan, summary, own }, { race, watch, menu }) {
  const {
    mode,
    rules,
    seats: [theirs],
  } = summary;
  const verdict = /** @type {const} */ (["race.beaten", "race.matched", "race.stands"]);
  return {
    name: "challenge",
    kind: "dialog",
    title: t("race.title"),
    back: menu,
    css: [formsCss, css],
    content: (
      <>
        <span class="eyebrow">{gameName(t, plan, rules)}</span>
        <p class="mark">{markOf(t, mode, theirs)}</p>
        {own && (
          <b>
            {t(verdict[Math.sign(own.merit - theirs.merit) + 1], { mark: markOf(t, mode, own) })}
          </b>
        )}
        <p>{t("race.aim")}</p>
      </>
    ),
    foot: (
      <>
        <Primary t={t} onClick={race}>
          {t("race.play")}
        </Primary>
        <Row>
          <button onClick={watch}>{t("watch")}</button>
          <button onClick={menu}>{t("menu")}</button>
        </Row>
      </>
    ),
  };
}
