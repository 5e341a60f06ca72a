// One challenge: what it asks, the player's best, and the standings.

import { rankingOf } from "../../core/engine.js";
import { FileButton, pasteBox } from "../../ui/forms.jsx";
import { Primary, Row, Tool, once } from "../../ui/widgets.jsx";
import { titleOf } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import { aboutDrill } from "../drills/about.js";
import css from "./challenge.css";
import { HandIn } from "./hand-in.jsx";
import { StandingsTable, tableCss } from "./table.jsx";

/** @import { Ranking } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Entry, Standings } from "../../core/challenges.js" */
/** @import { HandInProps } from "./hand-in.jsx" */

/** `share` is how much of it is worked out, while that goes on. @typedef {{ standings: Standings, removed: Entry[], share?: number, isCollecting: boolean }} Table */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan["setup"]} setup
 * @property {HandInProps} [own] Once the player has finished a game of it.
 * @property {Entry} [rival] One who has been picked in a site's standings.
 * @property {boolean} isStray A link has brought it to a page that has a challenge of its own.
 * @property {Table} [table]
 * @property {string} [embedding] The address of the page that writes its HTML.
 */

/**
 * @typedef {Record<"invite" | "copyStandings" | "openSettings" | "collect", Act> & {
 *   back?: Act,
 *   resume?: Act,
 *   putBack(row: Entry): unknown,
 *   race(rows: Entry[]): unknown,
 *   watch(row: Entry): unknown,
 *   remove(row: Entry): unknown,
 *   read(text: string): Promise<boolean>,
 *   readFile(file: File): unknown,
 * }} Actions
 */

const LEADERS = 3;

/** @type {(data: Data, actions: Actions) => import("../../ui/screens.jsx").Screen} */
export function challengeScreen(data, actions) {
  const { t, setup, own, rival, table, embedding } = data;
  // Only a match is ranked by survival.
  const ranking = /** @type {Exclude<Ranking, "survival">} */ (rankingOf(setup));
  const content = (
    <>
      <div class="card">
        <span class="eyebrow">{t(data.isStray ? "challenge.stray" : "challenge.title")}</span>
        <b>{aboutDrill(t, setup)}</b>
        <p>{t(`challenge.wins.${ranking}`)}</p>
        <p>{t("challenge.aim")}</p>
        <Row>
          <button onClick={actions.invite}>{t("challenge.copy")}</button>
          {/* A site's own challenge has no menu, from which to reach the player's settings. */}
          {!actions.back && <button onClick={actions.openSettings}>{t("settings.title")}</button>}
        </Row>
      </div>
      {own && (
        <div class="card">
          <HandIn {...own} />
        </div>
      )}
      {table?.isCollecting && standingsCard({ ...data, ...table }, actions)}
      {table?.isCollecting === false && (
        <button onClick={actions.collect}>{t("challenge.collect")}</button>
      )}
      {embedding && <a href={embedding}>{t("home.embed")}</a>}
    </>
  );
  const play = () => actions.race([]);
  /** The first is the main one. @type {[string, Act | undefined][]} */
  const ways = [
    [t("challenge.race", { name: rival?.name }), rival && (() => actions.race([rival]))],
    [t("challenge.resume"), actions.resume],
    [t("play"), play],
  ];
  const foot = ways
    .flatMap(([label, act]) => (act ? { label, act } : []))
    .map(({ label, act }, place) =>
      place ? (
        <button onClick={act}>{label}</button>
      ) : (
        <Primary t={t} onClick={act}>
          {label}
        </Primary>
      ),
    );
  const title = titleOf(t, setup);
  return panel(t, "challenge", actions.back, { title, content, foot, css: tableCss + css });
}

/** @type {(data: Data & Table, actions: Actions) => import("preact").ComponentChild} */
function standingsCard({ t, setup, standings, removed, share }, actions) {
  const { rows } = standings;
  const [box, add] = pasteBox(t("challenge.paste"), actions.read);
  const tools = (/** @type {Entry} */ row) => {
    const { name } = row;
    return (
      <>
        <Tool
          icon="versus"
          label={t("challenge.race", { name })}
          onClick={() => actions.race([row])}
        />
        <Tool
          icon="play"
          label={t("challenge.watch", { name })}
          onClick={() => actions.watch(row)}
        />
        <Tool
          icon="leave"
          label={t("challenge.remove", { name })}
          onClick={once(() => actions.remove(row))}
        />
      </>
    );
  };
  return (
    <div class="card" key="standings">
      <h2>{t("challenge.standings")}</h2>
      <small>{t("challenge.local")}</small>
      {share === undefined ? (
        <StandingsTable t={t} setup={setup} standings={standings} tools={tools} />
      ) : (
        <progress value={share} aria-label={t("challenge.standings")} />
      )}
      {rows.length > 0 && (
        <Row>
          <button onClick={() => actions.race(rows.slice(0, LEADERS))}>
            {t("challenge.raceLeaders")}
          </button>
          <button onClick={actions.copyStandings}>{t("challenge.copyStandings")}</button>
        </Row>
      )}
      {box}
      <Row>
        <button onClick={add}>{t("challenge.add")}</button>
        <FileButton label={t("challenge.file")} onOpen={actions.readFile} />
      </Row>
      {removed.map((entry) => (
        <div class="field">
          <small>{t("challenges.forgotten", { name: entry.name })}</small>
          <button onClick={once(() => actions.putBack(entry))}>{t("undo")}</button>
        </div>
      ))}
      <small>{t("challenge.trust")}</small>
    </div>
  );
}
