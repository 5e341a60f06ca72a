// The place for looking back: totals, charts and the daily's calendar, with records and replays beside.

import { useState } from "preact/hooks";
import { catalog, modeOf } from "../../core/engine.js";
import { seriesOf } from "../../core/tables.js";
import { Chips, Facts, Field, Select, Tabs, formsCss } from "../../ui/forms.jsx";
import { Bar, barCss } from "../common/bar.jsx";
import { Calendar } from "./calendar.jsx";
import chartCss from "../common/chart.css";
import { Chart, ResultsChart, datesOf } from "../common/chart.jsx";
import { paceOf, tableNames } from "../common/figures.js";
import { habitsCss } from "./habits.jsx";
import css from "./progress.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Day } from "../../store/dailies.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { BarActions } from "../common/bar.jsx" */

const SECTIONS = /** @type {const} */ (["progress", "habits", "records", "replays"]);

/** @typedef {(typeof SECTIONS)[number]} Section */

/**
 * @param {{ t: Words, muted: boolean, section: Section, content: ComponentChildren }} data
 * @param {BarActions & { show(section: Section): unknown, back(): unknown }} actions
 */
export function progressScreen(data, actions) {
  const { t, section, content } = data;
  const nameOf = (/** @type {Section} */ it) => t(`${it}.title`);
  return {
    name: section,
    kind: "place looking-back",
    title: nameOf(section),
    head: <Bar t={data.t} muted={data.muted} here="progress" actions={actions} />,
    back: actions.back,
    css: [barCss, formsCss, chartCss, css, habitsCss],
    content: (
      <>
        <Tabs sections={SECTIONS} shown={section} nameOf={nameOf} onShow={actions.show} />
        {content}
      </>
    ),
  };
}

/** @param {{ t: Words, games: Result[], stars: number, dailies: Map<number, Day>, today: number, copy(text: string): unknown }} props */
export function Overview({ t, games, stars, dailies, today, copy }) {
  const total = (/** @type {"timeMs" | "lines" | "pieces"} */ figure) =>
    games.reduce((sum, game) => sum + game[figure], 0);
  const totals = (
    <Facts
      entries={[
        [t("progress.games"), t.number(games.length)],
        [t("progress.played"), timeName(t, total("timeMs"))],
        [t("figure.lines"), t.number(total("lines"))],
        [t("figure.pieces"), t.number(total("pieces"))],
        [t("mode.journey"), t("journey.stars", { count: stars })],
      ]}
    />
  );
  return (
    <>
      <div class="card totals">{totals}</div>
      {games.length ? (
        <Trends t={t} games={games} />
      ) : (
        <p class="card trends">{t("progress.none")}</p>
      )}
      <Calendar t={t} dailies={dailies} today={today} copy={copy} />
    </>
  );
}

/** @type {(t: Words, ms: number) => string} */
function timeName(t, ms) {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return t("progress.seconds", { seconds });
  if (minutes < 60) return t("progress.minutes", { minutes });
  return t("progress.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A named setup is a drill, whichever mode it is played in. @param {Result} game */
const shelfOf = ({ mode, name }) => (name ? "drill" : mode);

/** @param {{ t: Words, games: Result[] }} props */
function Trends({ t, games }) {
  const played = new Set(games.map(shelfOf));
  const modes = catalog.menu.map(({ name }) => name).filter((name) => played.has(name));
  const [mode, setMode] = useState(shelfOf(games[games.length - 1]));
  const [wanted, setTable] = useState("");
  const own = games.filter((game) => shelfOf(game) === mode);

  // Only games of one table can be compared.
  const scored = own.filter(
    ({ isRanked }) => isRanked || (!modeOf(mode).ranking && mode !== "journey"),
  );
  const samples = new Map(scored.map((game) => [seriesOf(game), { ...game, day: undefined }]));
  const names = tableNames(t, samples);
  const latest = scored.at(-1);
  const table = samples.has(wanted) ? wanted : latest && seriesOf(latest);
  const charted = scored.filter((game) => seriesOf(game) === table);
  const nameOf = (/** @type {string | undefined} */ key) => names.get(key ?? "") ?? "";

  /** @type {(title: string, games: Result[], read: (game: Result) => number, nameOf: (value: number) => string, ceiling?: number) => ComponentChildren} */
  const trend = (title, games, read, nameOf, ceiling) =>
    games.length > 0 && (
      <Chart
        t={t}
        title={title}
        values={games.map(read)}
        nameOf={nameOf}
        ceiling={ceiling}
        marks={datesOf(t, games)}
      />
    );
  // Leave out very short games, which say nothing of a player's pace.
  const long = own.filter(({ pieces, timeMs }) => pieces >= 5 && timeMs >= 1000);
  return (
    <div class="trends">
      <Chips
        label={t("options.mode")}
        values={modes}
        chosen={mode}
        nameOf={(it) => t(`mode.${it}`)}
        onChange={setMode}
      />
      {samples.size > 1 && (
        <Field label={t("records.table")}>
          <Select
            values={[...samples.keys()]}
            chosen={table}
            nameOf={nameOf}
            onChange={(key) => setTable(key ?? "")}
          />
        </Field>
      )}
      {table ? (
        <ResultsChart
          t={t}
          title={
            charted.length > 1 ? t("progress.results", { table: nameOf(table) }) : nameOf(table)
          }
          games={charted}
        />
      ) : (
        <p>
          {t(mode === "journey" || mode === "daily" ? "progress.starred" : "progress.unranked")}
        </p>
      )}
      <div class="abreast">
        {trend(t("figure.pace"), long, paceOf, (pace) => t.number(pace, 1))}
        {trend(
          t("figure.finesse"),
          long.filter(({ faults }) => faults !== undefined),
          ({ faults = 0, pieces }) => 100 - (100 * faults) / pieces,
          (share) => t("figure.percent", { share }),
          100,
        )}
      </div>
    </div>
  );
}
