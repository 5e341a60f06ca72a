// How the screens put a game and its result into words.

import { builtInOf } from "../../core/drills.js";
import { isCustom, modeOf, rankingOf, tableOf } from "../../core/engine.js";
import { opponentIn } from "../../core/games.js";
import { SETUP_NAME_LETTERS, cleanName } from "../../core/names.js";

/** @import { FinesseKey, Mode, Ranking, RuleSet, Table, Totals } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */

/** A game, as far as its ranking needs it. @typedef {{ mode: Mode, name?: string } & Partial<Pick<Totals, "pieces" | "count" | "grade">> & Pick<Totals, "score" | "timeMs"> & { ranking?: Ranking }} Ranked */

/** Whether a game has a result only if it reaches its goal. @param {Pick<Ranked, "mode" | "ranking">} game */
export const mustFinish = (game) => ["time", "pieces"].includes(rankingOf(game));

/** Whether its result is a time. @param {Pick<Ranked, "mode" | "ranking">} game */
export const isTimed = (game) => ["time", "endurance"].includes(rankingOf(game));

/** The figure that a game is ranked by. @type {(t: Words, game: Ranked) => string} */
export function resultOf(t, game) {
  const { score, timeMs, pieces, count = 0, grade } = game;
  if (isTimed(game)) return t.clock(timeMs);
  const counted = `drill.${builtInOf(game)}.count`;
  switch (rankingOf(game)) {
    case "pieces":
      return t("results.pieces", { count: pieces });
    case "count":
      return t.has(counted) ? t(counted, { count }) : t.number(count);
    case "grade":
      return t("results.grade", { grade });
    default:
      return t.number(score);
  }
}

/** A named setup goes by its name, and any other by its mode's. @type {(t: Words, game: { mode: Mode, name?: string }) => string} */
export function titleOf(t, game) {
  const drill = builtInOf(game);
  if (drill) return t(`drill.${drill}`);
  return cleanName(game.name ?? "", SETUP_NAME_LETTERS) || t(`mode.${game.mode}`);
}

/** As 2026-12-25. @param {number} day A daily's seed. */
export const dayName = (day) => String(day).replace(/(..)(..)$/, "-$1-$2");

/** As 1:05. @param {number} seconds */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** Pieces a second. @param {Pick<Totals, "pieces" | "timeMs">} game */
export const paceOf = ({ pieces, timeMs }) => (1000 * pieces) / (timeMs || Infinity);

/** Rows of attack a minute. @param {Pick<Totals, "attack" | "timeMs">} game */
export const attackRateOf = ({ attack, timeMs }) => (60_000 * attack) / (timeMs || Infinity);

/** @param {unknown[]} items */
export const listed = (...items) => items.filter(Boolean).join(" · ");

/** Such as "Fewer keys: hold left, drop". @type {(t: Words, keys: FinesseKey[]) => string} */
export function fewestKeys(t, keys) {
  const names = keys.map((key) => t(`finesse.${key}`)).join(t("comma"));
  return keys.length ? t("coach.fewerKeys", { keys: names }) : t("coach.onlyDrop");
}

/** Such as "40 lines", where a mode has a choice. @type {(t: Words, mode: Mode, count?: number) => string} */
export const variantName = (t, mode, count) =>
  count !== undefined && t.has(`mode.${mode}.chosen`) ? t(`mode.${mode}.chosen`, { count }) : "";

/** @type {(t: Words, table: Table & { name?: string, isCustom?: boolean }) => string} */
export function tableName(t, table) {
  const { rules, mode, goal, day, startLevel, name, isCustom } = table;
  if (name) return titleOf(t, table);
  // A stage's rising rows and narrow well are no choice of the player's.
  const hasChoice = mode !== "journey" && (mode !== "daily" || day) && !modeOf(mode).rules;
  return listed(
    t(`mode.${mode}`),
    day ? dayName(day) : variantName(t, mode, goal),
    hasChoice && t(`rules.${isCustom ? "custom" : rules}`),
    startLevel !== undefined && t("home.level", { level: startLevel }),
  );
}

/** Each table's name by its key. Setups that share a name are numbered. @type {(t: Words, tables: Map<string, Parameters<typeof tableName>[1]>) => Map<string, string>} */
export function tableNames(t, tables) {
  const names = [...tables.values()].map((table) => tableName(t, table));
  return new Map(
    [...tables.keys()].map((key, place) => {
      const earlier = names.slice(0, place).filter((name) => name === names[place]).length;
      return [key, listed(names[place], earlier && earlier + 1)];
    }),
  );
}

/** @type {(t: Words, plan: Plan, state: { rules: RuleSet, seed?: number }) => string} */
export const gameName = (t, { setup, stage }, { rules, seed }) =>
  setup.stars && (stage || setup.mode === "daily")
    ? listed(t(`mode.${setup.mode}`), stage ?? dayName(seed ?? 0))
    : tableName(t, {
        rules,
        day: modeOf(setup.mode).isDaily ? seed : undefined,
        mode: setup.mode,
        name: setup.name,
        startLevel: tableOf(setup)?.startLevel || undefined,
        goal: typeof setup.goal === "number" ? setup.goal : opponentIn(setup)?.skill,
        isCustom: isCustom(setup),
      });
