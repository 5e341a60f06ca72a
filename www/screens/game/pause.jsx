// The card over a game that is paused, or has not begun.

import { FullScreenTool, Primary, Row } from "../../ui/widgets.jsx";
import { MuteTool } from "../common/bar.jsx";
import { gameName, listed, minutes } from "../common/figures.js";

/** @import { State } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Values } from "../../store/settings.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {object} data
 * @param {Words} data.t
 * @param {Plan} data.plan
 * @param {State} data.state
 * @param {"ready" | "paused" | "restored"} data.reason
 * @param {boolean} data.muted
 * @param {Values["touch"]} [data.otherTouch] The controls that a touch screen could have instead.
 * @param {Record<"resume" | "retry" | "menu" | "toggleMute" | "switchTouch", Act> & { edit?: Act, map?: Act, skip?: Act, learn?: Act, review?: Act, takeBack?: Act, open(place: "settings" | "help"): unknown }} actions
 */
export function pauseScreen({ t, plan, state, reason, muted, otherTouch }, actions) {
  const hasBegun = reason !== "ready";
  const title = t(hasBegun ? "pause.title" : "pause.ready");
  const figures = { score: state.score, count: state.lines, time: minutes(state.timeMs / 1000) };
  return {
    name: "pause",
    kind: "dialog",
    title,
    back: actions.resume,
    head: (
      <>
        <h1>{title}</h1>
        <MuteTool t={t} muted={muted} onClick={actions.toggleMute} />
        <FullScreenTool t={t} />
      </>
    ),
    content: (
      <>
        <p>
          <b>{listed(plan.challenge && t("challenge.title"), gameName(t, plan, state))}</b>
          {hasBegun && <small>{t("pause.figures", figures)}</small>}
          {reason === "restored" && <small>{t("pause.restored")}</small>}
        </p>
        <Primary t={t} onClick={actions.resume}>
          {t(hasBegun ? "pause.resume" : "play")}
        </Primary>
        {actions.review && <button onClick={actions.review}>{t("pause.review")}</button>}
        {actions.learn && <button onClick={actions.learn}>{t("pause.lesson")}</button>}
        {actions.skip && <button onClick={actions.skip}>{t("pause.skip")}</button>}
        {actions.takeBack && <button onClick={actions.takeBack}>{t("pause.takeBack")}</button>}
        <Row>
          <button onClick={() => actions.open("settings")}>{t("settings.title")}</button>
          <button onClick={() => actions.open("help")}>{t("help.title")}</button>
        </Row>
        <Row>
          {actions.edit && <button onClick={actions.edit}>{t("control.edit")}</button>}
          {hasBegun && <button onClick={actions.retry}>{t("control.retry")}</button>}
          {actions.map && <button onClick={actions.map}>{t("journey.map")}</button>}
          <button onClick={actions.menu}>{t("menu")}</button>
        </Row>
        {otherTouch && <button onClick={actions.switchTouch}>{t(`pause.${otherTouch}`)}</button>}
      </>
    ),
  };
}
