// The games of the old machines: the console's, from any level, and the arcade's.

import { Icon, Primary } from "../../ui/widgets.jsx";
import { listed, resultOf } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import css from "./classic.css";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, level: number, bests: Map<number, Result | undefined>, masterBest?: Result }} data
 *   `bests` has every starting level, and `level` is the one that was last chosen.
 * @param {{ playFrom(level: number): unknown, playMaster: Act, options?: Act, back: Act }} actions
 */
export function classicScreen({ t, level, bests, masterBest }, actions) {
  const bestName = (/** @type {Result | undefined} */ best) =>
    best && t("home.best", { result: resultOf(t, best) });
  const levels = [...bests].map(([start, best]) => (
    <button
      class={start === level ? "last" : undefined}
      aria-label={listed(t("classic.playFrom", { level: start }), bestName(best))}
      onClick={() => actions.playFrom(start)}
    >
      {t.number(start)}
      {best && <small>{resultOf(t, best)}</small>}
    </button>
  ));
  return panel(t, "classic", actions.back, {
    css,
    content: (
      <>
        <div class="card">
          <h2>{t("options.level")}</h2>
          <p>{t("options.classic")}</p>
          <div class="levels">{levels}</div>
          {actions.options && <button onClick={actions.options}>{t("classic.options")}</button>}
        </div>
        <div class="card">
          <h2>{t("mode.master")}</h2>
          <p>{t("options.master")}</p>
          <button onClick={actions.playMaster}>
            <Icon name="play" />
            {listed(t("home.play", { mode: t("mode.master") }), bestName(masterBest))}
          </button>
        </div>
      </>
    ),
    foot: (
      <Primary t={t} onClick={() => actions.playFrom(level)}>
        {t("classic.playFrom", { level })}
      </Primary>
    ),
  });
}
