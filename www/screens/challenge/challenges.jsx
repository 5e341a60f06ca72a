// The challenges that the player has met, and the way to a new one.

import { Primary, Tool, once } from "../../ui/widgets.jsx";
import { listed, titleOf } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import { aboutDrill } from "../drills/about.js";
import css from "./challenge.css";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Challenge, Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {Challenge & { code: string, setup: Plan["setup"], count: number }} Listed */

/**
 * @param {{ t: Words, challenges: Listed[] }} data
 * @param {Record<"open" | "forget", (challenge: Listed) => unknown> & Record<"make" | "back", Act>} actions
 */
export function challengesScreen({ t, challenges }, { open, forget, make, back }) {
  const entries = challenges.map((challenge) => {
    const { setup, date, count } = challenge;
    const name = titleOf(t, setup);
    const results = count > 0 && t("challenges.results", { count });
    return (
      <div class="field" role="group" aria-label={name}>
        <span>
          <b>{name}</b>
          <br />
          <small>{listed(aboutDrill(t, setup), t.date(date), results)}</small>
        </span>
        <button onClick={() => open(challenge)}>{t("challenges.open")}</button>
        <Tool icon="leave" label={t("challenges.forget")} onClick={once(() => forget(challenge))} />
      </div>
    );
  });
  return panel(t, "challenges", back, {
    css,
    content: (
      <>
        <p>{t("challenges.how")}</p>
        <div class="card">{entries.length ? entries : <p>{t("challenges.none")}</p>}</div>
      </>
    ),
    foot: (
      <Primary t={t} icon="versus" onClick={make}>
        {t("newChallenge.title")}
      </Primary>
    ),
  });
}
