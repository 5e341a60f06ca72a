// The standings on a site's page, worked out from a text file of results' links.

import "../i18n/later-words.js";
import { render } from "preact";
import { entriesIn, resultLink, setupOf } from "../core/challenges.js";
import { challengeOf, loadEngine } from "../core/engine.js";
import { Language } from "../core/language.js";
import { linkTo } from "../core/links.js";
import { Refusal } from "../i18n/words.js";
import { StandingsTable, tableCss } from "../screens/challenge/table.jsx";
import { titleOf } from "../screens/common/figures.js";
import { aboutDrill } from "../screens/drills/about.js";
import { readText } from "../ui/files.js";
import { adoptStyle } from "../ui/frame.js";
import insetCss from "../ui/inset.css";
import themesCss from "../ui/themes.css";
import { thinkOnce } from "../worker/thinker.js";
import css from "./standings.css";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Row } from "../core/challenges.js" */

/**
 * @param {HTMLElement} host
 * @param {ShadowRoot} shadow
 * @param {AbortSignal} signal
 */
export async function show(host, shadow, signal) {
  const language = new Language(host, signal);
  const { t } = language;
  /** @type {() => ComponentChild} */
  let content = () => <progress aria-label={t("challenge.standings")} />;
  function draw() {
    if (signal.aborted) return;
    const theme = host.getAttribute("theme")?.trim().toLowerCase() ?? "dark";
    const frame = { class: "root", lang: t.language(), "data-theme": theme };
    render(<section {...frame}>{content()}</section>, shadow);
  }
  shadow.textContent = "";
  adoptStyle(shadow, themesCss + insetCss + tableCss + css);
  language.watch(draw, signal);
  signal.addEventListener("abort", () => render(null, shadow));
  draw();
  try {
    const found = await workOut(host, signal);
    content = () => table(t, found);
  } catch (error) {
    content = () => <p role="alert">{t.error(error)}</p>;
  }
  draw();
}

/** @type {(src: string, signal: AbortSignal) => Promise<string>} */
async function fetchText(src, signal) {
  // The file grows as results come in, so a cached copy will not do.
  const response = await fetch(src, { cache: "no-cache", signal }).catch(() => undefined);
  if (!response?.ok) throw new Refusal("error.standingsFile", { found: src });
  return readText(await response.blob(), "replay");
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 */
async function workOut(host, signal) {
  const [src, challenge] = ["src", "challenge"].map((name) => host.getAttribute(name)?.trim());
  if (!src || !challenge) throw new Refusal("error.standingsNeeds");
  const [text] = await Promise.all([fetchText(src, signal), loadEngine()]);
  const code = challengeOf(challenge);
  const entries = entriesIn(text);
  const standings = await thinkOnce("standings", { code, entries }, signal);
  return { setup: setupOf(code), standings };
}

/** @type {(t: Words, found: Awaited<ReturnType<typeof workOut>>) => ComponentChild} */
function table(t, { setup, standings }) {
  const links = (/** @type {Row} */ row) => (
    <>
      <a href={resultLink(row)} aria-label={t("challenge.race", { name: row.name })}>
        {t("race.play")}
      </a>
      <a href={linkTo("replay", row.replay)} aria-label={t("challenge.watch", { name: row.name })}>
        {t("watch")}
      </a>
    </>
  );
  const tools = document.querySelector("fourfall-game") ? links : undefined;
  return (
    <>
      <b>{titleOf(t, setup)}</b>
      <small>{aboutDrill(t, setup)}</small>
      <StandingsTable t={t} setup={setup} standings={standings} tools={tools} />
      <small>{t("challenge.trust")}</small>
    </>
  );
}
