// How a try at a challenge ended, and the way to hand the best one in.

import { formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { titleOf } from "../common/figures.js";
import { markOf } from "../common/sides.js";
import matchCss from "../game/match.css";
import css from "./challenge.css";
import { HandIn } from "./hand-in.jsx";

/** @import { Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { HandInProps } from "./hand-in.jsx" */

/**
 * @param {{ t: Words, summary: Summary, isBest: boolean, own?: HandInProps }} data
 * @param {Record<"again" | "watch" | "leave", Act>} actions
 */
export function attemptScreen({ t, summary, isBest, own }, { again, watch, leave }) {
  const [played, ...ghosts] = summary.seats;
  return {
    name: "attempt",
    kind: "dialog",
    title: t(played.status === "won" ? "ending.won" : "ending.lost"),
    back: leave,
    css: [formsCss, matchCss, css],
    content: (
      <>
        <span class="eyebrow">{titleOf(t, summary)}</span>
        <p class="mark">{markOf(t, summary, played)}</p>
        {isBest && played.totals.lines > 0 && <b>{t("results.newBest")}</b>}
        {ghosts.map((ghost) => (
          <small>
            <bdi>{ghost.player.name}</bdi> · {markOf(t, summary, ghost)}
          </small>
        ))}
        {own && <HandIn {...own} />}
      </>
    ),
    foot: (
      <>
        <Primary t={t} onClick={again}>
          {t("ending.again")}
        </Primary>
        <Row>
          <button onClick={watch}>{t("watch")}</button>
          <button onClick={leave}>{t("back")}</button>
        </Row>
      </>
    ),
  };
}
