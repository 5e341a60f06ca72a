// The player's best games, each of which can be sent as a link to beat.

import { Primary } from "../../ui/widgets.jsx";
import { resultOf, tableName } from "../common/figures.js";
import { panel } from "../common/panel.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, games: Result[] }} data
 * @param {{ challenge(replay: string): unknown, play: Act, back: Act }} actions
 */
export function racesScreen({ t, games }, { challenge, play, back }) {
  const entries = games.map(({ replay = "", ...game }) => (
    <div class="field">
      <span>
        <b>{resultOf(t, game)}</b>
        <br />
        <small>{tableName(t, game)}</small>
      </span>
      <button onClick={() => challenge(replay)}>{t("races.challenge")}</button>
    </div>
  ));
  return panel(t, "races", back, {
    content: (
      <>
        <p>{t("races.how")}</p>
        <div class="card">{games.length ? entries : <p>{t("races.none")}</p>}</div>
      </>
    ),
    foot: (
      <Primary t={t} onClick={play}>
        {t("home.play", { mode: t("mode.sprint") })}
      </Primary>
    ),
  });
}
