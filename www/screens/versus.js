// The place for playing against someone.

import { h } from "preact";
import { art } from "../ui/art.js";
import { chips, formsCss } from "../ui/forms.js";
import { button, primary } from "../ui/widgets.js";
import { bar } from "./bar.js";
import { gameName } from "./figures.js";
import { lengthChips } from "./players.js";
import css from "./versus.css";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan, Result } from "../store/formats.js" */
/** @import { BarActions } from "./bar.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {boolean} muted
 * @property {boolean} isOnline
 * @property {Plan} plan That of a match against the bot.
 * @property {number} firstTo
 * @property {Map<number, Result | undefined>} wins The quickest at each skill.
 */
/**
 * @typedef {BarActions & Record<"play" | "invite" | "back", Act> & {
 *   change(changes: { versus?: number, firstTo?: number }): unknown,
 *   playSiteBot?: Act,
 *   open(place: "local" | "races"): unknown,
 * }} Actions
 */

/** Each way to play has a colour, and a picture of two wells. */
const WAYS = {
  lobby: ["t", "...i ...i ...i JL.i JLSS", ".tt. ..t. Z..O X.XX X.XX"],
  local: ["s", ".oo. .oo. .... J..L JJLL", "..s. ..ss ...s T... TTZZ"],
  races: ["l", "iiii .... .... J.OO JJOO", "iiii .... L... L.OO LLOO"],
  siteBot: ["i", "..t. .ttt .... JZZ. JJZZ", "i... i... i... i.OO LLOO"],
};

/** @type {(data: Data, actions: Actions) => import("../ui/screens.js").Screen} */
export function versusScreen(data, actions) {
  const { t, isOnline } = data;
  const ways = h(
    "div",
    { class: "ways" },
    isOnline && way(t, "lobby", actions.invite),
    isOnline && h("small", {}, t("lobby.privacy")),
    way(t, "local", () => actions.open("local")),
    way(t, "races", () => actions.open("races")),
    actions.playSiteBot && way(t, "siteBot", actions.playSiteBot),
  );
  return {
    name: "versus",
    kind: "place",
    title: t("place.versus"),
    head: bar(data, "versus", actions),
    back: actions.back,
    css: [formsCss, css],
    content: [ways, ladder(data, actions)],
  };
}

/** @type {(t: Words, name: keyof typeof WAYS, choose: Act) => ComponentChild} */
function way(t, name, choose) {
  const [ink, ...wells] = WAYS[name];
  const label = [
    h("span", { class: "duel" }, wells.map(art)),
    h("span", {}, h("b", {}, t(`${name}.title`)), h("small", {}, t(`${name}.note`))),
  ];
  return button(label, choose, { class: "card way", style: { "--tint": `var(--${ink})` } });
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function ladder({ t, plan, wins, firstTo }, { change, play }) {
  const { skill = 1, options } = plan;
  const quickest = wins.get(skill);
  const rung = (/** @type {number} */ level) => [
    level,
    wins.get(level) && h("span", { role: "img", "aria-label": t("versus.beaten") }, "✓"),
  ];
  const note = quickest
    ? t("versus.quickest", { result: t.duration(quickest.timeMs) })
    : t("versus.unbeaten");
  return h(
    "div",
    { class: "card ladder" },
    h("span", { class: "eyebrow" }, gameName(t, plan, options.rules ?? "modern")),
    h("h2", {}, t("versus.bot")),
    h("p", {}, t("versus.aim")),
    chips(t("mode.versus.variant"), [...wins.keys()], skill, rung, (versus) => change({ versus })),
    h("p", {}, note),
    lengthChips(t, firstTo, (firstTo) => change({ firstTo })),
    primary(t, t("versus.play", { level: skill }), play),
  );
}
