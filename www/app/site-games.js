// The plans of the games that a site asks for: through `start(options)`, and against its own bot.

import { stagePlan } from "../activities/game-places.js";
import { Tetris, modeOf } from "../core/engine.js";
import { Refusal } from "../i18n/words.js";

/** @import { StartOptions } from "../fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Parts } from "./mount.js" */

/**
 * The attributes fill in what the options leave out. Throws if the opponent is unknown.
 * @type {(options: StartOptions | undefined, parts: Pick<Parts, "t" | "settings" | "journey">) => Plan}
 */
export function planOfStart(options, { t, settings, journey }) {
  // The engine names what is wrong with options that are no object.
  if (options !== undefined && options?.constructor?.name !== "Object") new Tetris(options).free();
  const all = { ...settings.site.options, ...options };
  const { mode = "endless" } = all;
  if ("seats" in all) throw new Error("start() takes an opponent, and not a list of seats.");
  if (mode === "journey" && !all.goal) return stagePlan(journey.next.id);
  if (!modeOf(mode)?.hasOpponent) return { setup: { ...all, mode } };
  const { opponent = "bot", ...rest } = all;
  if (opponent === "bot")
    return { setup: { ...rest, mode, seats: settings.planOf(mode).setup.seats } };
  if (opponent === "local") {
    const seats = [1, 2].map((place) => ({ name: t("seat.player", { place }) }));
    return { setup: { ...rest, mode, seats } };
  }
  if (opponent === "site" && settings.site.bot) return siteMatch(t, rest);
  throw new Refusal("error.opponent", { found: String(opponent) });
}

/**
 * The bot protocol knows only the modern well and SRS, so of other rules only league's can be played,
 * and there the bot keeps to SRS.
 * @type {(t: Words, choices: Pick<Plan["setup"], "rules" | "seed" | "firstTo">) => Plan}
 */
export function siteMatch(t, { rules, seed, firstTo }) {
  const bot = /** @type {const} */ ({ kind: "program", name: t("seat.siteBot") });
  const match = /** @type {const} */ ({ mode: "versus", seed, firstTo });
  if (rules !== "league") return { setup: { ...match, seats: [{}, bot] } };
  return { setup: { ...match, rules, seats: [{}, { ...bot, rotation: "srs" }] } };
}
