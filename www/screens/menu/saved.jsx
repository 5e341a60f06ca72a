// The games that wait on the menu, to be resumed or given up.

import { opponentIn } from "../../core/games.js";
import { once } from "../../ui/widgets.jsx";
import { dayName, listed, mustFinish, titleOf, variantName } from "../common/figures.js";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { SavedGame } from "../../store/formats.js" */
/** @import { Actions } from "./menu.jsx" */

/** Endless under classic rules goes by the name of its card. @type {(t: Words, saved: SavedGame) => string} */
export const nameOfSaved = (t, { plan: { setup }, rules }) =>
  rules === "classic" && setup.mode === "endless" && !setup.name
    ? t("rules.classic")
    : titleOf(t, setup);

/** @type {(t: Words, saved: SavedGame) => string} */
export function aboutSaved(t, { plan, rules, score, lines, date }) {
  if (plan.setup.stars)
    return listed(plan.stage ?? dayName(plan.setup.seed ?? 0), t("home.lines", { count: lines }));
  const { mode, seats = [] } = plan.setup;
  const { kind, name, skill } = opponentIn(plan.setup) ?? {};
  const rulesName = rules && t(`rules.${rules}`);
  if (kind === "person") {
    const players = t("replays.between", { name: seats[0].name, opponentName: name });
    return listed(players, rulesName, t.date(date));
  }
  if (kind === "bot" && seats.length > 2)
    return listed(t("group.players", { count: seats.length }), rulesName, t.date(date));
  const progress =
    (mustFinish(plan.setup) || mode === "drill") && lines !== undefined
      ? t("home.lines", { count: lines })
      : t("home.score", { score });
  const opponent = kind === "ghost" ? t("home.race") : name || variantName(t, mode, skill);
  return listed(opponent, rulesName, rules && progress, t.date(date));
}

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
export const giveUpButton = (t, saved, { giveUp }) => (
  // Ignore the second click of a double click, which would give up the next game in the list too.
  <button
    aria-label={t("home.giveUpOn", { mode: nameOfSaved(t, saved) })}
    onClick={once(() => giveUp(saved))}
  >
    {t("home.giveUp")}
  </button>
);

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
export const savedRow = (t, saved, actions) => (
  <div class="row saved" key={saved.id}>
    <small>{aboutSaved(t, saved)}</small>
    <button onClick={() => actions.resume(saved)}>
      {t("home.resume", { mode: nameOfSaved(t, saved) })}
    </button>
    {giveUpButton(t, saved, actions)}
  </div>
);
