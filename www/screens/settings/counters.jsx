// The choice of the counters beside the well, for one mode under one rule set.

import { limitOf } from "../../core/engine.js";
import { Field, Select } from "../../ui/forms.jsx";
import { tableName } from "../common/figures.js";
import { choosableModes } from "../common/modes.js";

/** @import { Counter, Mode, RuleSet } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { MenuGame } from "../../store/settings.js" */

/** `about` is left out while a game is behind the settings. @typedef {{ mode: Mode, rules: RuleSet, choices: Counter[], shown: Counter[], isOwn: boolean, about?: MenuGame }} Counters */

const EXPLAINED = /** @type {const} */ (["wasted", "burn", "transition", "charge"]);

/**
 * @param {Words} t
 * @param {Counters} counters
 * @param {{ chooseCounters(counters?: Counter[]): unknown, showCountersOf(game: MenuGame): unknown, tell(message: string): unknown }} actions
 */
export function countersSection(t, { mode, rules, choices, shown, isOwn, about }, actions) {
  const { max } = limitOf("counters");
  /** @param {Counter} counter */
  function toggle(counter) {
    const next = shown.includes(counter)
      ? shown.filter((it) => it !== counter)
      : [...shown, counter];
    if (next.length && next.length <= max) actions.chooseCounters(next);
    else actions.tell(t("counters.limit", { max }));
  }
  const chip = (/** @type {Counter} */ counter) => (
    <button aria-pressed={shown.includes(counter)} onClick={() => toggle(counter)}>
      {shown.includes(counter) && <sup aria-hidden={true}>{shown.indexOf(counter) + 1}</sup>}
      {t(counter === "combo" ? "canvas.comboCount" : `canvas.${counter}`)}
    </button>
  );
  const games = [...choosableModes(), /** @type {const} */ ("classic")];
  const title = t("counters.for", { game: tableName(t, { mode, rules }) });
  return (
    <>
      {about && (
        <Field label={t("options.mode")}>
          <Select
            values={games}
            chosen={games.find((it) => it === (about.isClassic ? "classic" : mode)) ?? games[0]}
            nameOf={(it) => t(it === "classic" ? "rules.classic" : `mode.${it}`)}
            onChange={(it) =>
              actions.showCountersOf({
                mode: it === "classic" ? "endless" : it,
                isClassic: it === "classic",
              })
            }
          />
        </Field>
      )}
      <p>{title}</p>
      <div class="chips" role="group" aria-label={title}>
        {choices.map(chip)}
      </div>
      <small>{t("counters.order")}</small>
      {EXPLAINED.filter((it) => choices.includes(it)).map((it) => (
        <small>{t(`counters.${it}`)}</small>
      ))}
      {isOwn && <button onClick={() => actions.chooseCounters()}>{t("counters.usual")}</button>}
    </>
  );
}
