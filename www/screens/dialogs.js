// The short screens: loading, pause, failure, and a plain ending.

import { h } from "preact";
import { logo } from "../ui/art.js";
import { button, fullScreenTool, primary, row } from "../ui/widgets.js";
import { muteTool } from "./bar.js";
import { gameName, resultOf } from "./figures.js";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Values } from "../store/settings.js" */

/** @typedef {() => unknown} Act */

/** @param {{ t: Words }} data */
export const loadingScreen = ({ t }) => ({
  name: "loading",
  kind: "dialog",
  title: t("name"),
  head: h("h1", {}, logo(), t("name")),
  content: [h("p", { role: "status" }, t("message.loading"))],
});

/**
 * @param {object} data
 * @param {Words} data.t
 * @param {Plan} data.plan
 * @param {State} data.state
 * @param {"ready" | "paused" | "restored"} data.reason
 * @param {boolean} data.muted
 * @param {Values["touch"]} [data.otherTouch] The controls that a touch screen could have instead.
 * @param {Record<"resume" | "retry" | "menu" | "toggleMute" | "switchTouch", Act> & { edit?: Act, review?: Act, open(place: "settings" | "help"): unknown }} actions
 */
export function pauseScreen({ t, plan, state, reason, muted, otherTouch }, actions) {
  const hasBegun = reason !== "ready";
  const title = t(hasBegun ? "pause.title" : "pause.ready");
  const figures = { score: state.score, count: state.lines, time: t.clock(state.timeMs) };
  return {
    name: "pause",
    kind: "dialog",
    title,
    back: actions.resume,
    head: [h("h1", {}, title), muteTool({ t, muted }, actions.toggleMute), fullScreenTool(t)],
    content: [
      h(
        "p",
        {},
        h("b", {}, gameName(t, plan, state.rules)),
        hasBegun && h("small", {}, t("pause.figures", figures)),
        reason === "restored" && h("small", {}, t("pause.restored")),
      ),
      primary(t, t(hasBegun ? "pause.resume" : "play"), actions.resume),
      actions.review && button(t("pause.review"), actions.review),
      row(
        button(t("settings.title"), () => actions.open("settings")),
        button(t("help.title"), () => actions.open("help")),
      ),
      row(
        actions.edit && button(t("control.edit"), actions.edit),
        hasBegun && button(t("control.retry"), actions.retry),
        button(t("menu"), actions.menu),
      ),
      otherTouch && button(t(`pause.${otherTouch}`), actions.switchTouch),
    ],
  };
}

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
  content: [h("h2", {}, resultOf(t, { ...state, mode: plan.mode }))],
  foot: [primary(t, t("ending.again"), again), row(button(t("menu"), menu))],
});

/**
 * @param {{ t: Words, title: string, message: string, canRetry: boolean }} data
 * @param {{ goOn: Act }} actions
 */
export const failureScreen = ({ t, title, message, canRetry }, { goOn }) => ({
  name: canRetry ? "halted" : "failure",
  kind: "dialog",
  title,
  back: canRetry ? undefined : goOn,
  content: [
    h("p", { role: "alert" }, message),
    button(t(canRetry ? "failure.retry" : "back"), goOn, { class: "primary" }),
  ],
});
