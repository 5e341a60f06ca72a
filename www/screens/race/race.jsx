// The screen that a `#race=` link opens: the friend's result, and the offer to race it.

import { meritOf } from "../../core/engine.js";
import { formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { gameName } from "../common/figures.js";
import { markOf } from "../common/sides.js";
import css from "../game/match.css";

/** @import { SeatSummary, Summary } from "../../../pkg/page.js" */
/** @import { Answered } from "../../core/links.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, plan: Plan, summary: Summary, own?: SeatSummary, answered?: Answered }} data
 *   `own` is the player's best on the same pieces, and `answered` the game that the link was sent back for.
 * @param {Record<"race" | "watch" | "menu", Act>} actions
 */
export function raceScreen({ t, plan, summary, own, answered }, { race, watch, menu }) {
  const {
    mode,
    rules,
    ranking,
    seats: [theirs],
  } = summary;
  /** @type {(whose: "own" | "answered", merit: number, game: Parameters<typeof markOf>[2]) => string} */
  const compared = (whose, merit, game) => {
    const how = /** @type {const} */ (["beaten", "matched", "stands"])[
      Math.sign(merit - theirs.merit) + 1
    ];
    return t(whose === "own" ? `race.${how}` : `race.answered.${how}`, {
      mark: markOf(t, summary, game),
    });
  };
  const verdict = own
    ? compared("own", own.merit, own)
    : answered &&
      compared("answered", meritOf(mode, { ...answered, ranking }), {
        status: answered.status,
        totals: answered,
      });
  return {
    name: "race",
    kind: "dialog",
    title: t("race.title"),
    back: menu,
    css: [formsCss, css],
    content: (
      <>
        <span class="eyebrow">{gameName(t, plan, { rules })}</span>
        <p class="mark">{markOf(t, summary, theirs)}</p>
        {verdict && <b>{verdict}</b>}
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
