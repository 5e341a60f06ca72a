// The plans of the games that a site asks for: through `start(options)`, and against its own bot.

import { modeOf } from "../core/engine.js";
import { Refusal } from "../i18n/words.js";

/** @import { StartOptions } from "../fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Parts } from "./mount.js" */

/**
 * The attributes fill in what the options leave out. Throws if the opponent is unknown.
 * @type {(options: StartOptions | undefined, parts: Pick<Parts, "t" | "settings">) => Plan}
 */
export function planOfStart(options, { t, settings }) {
  // Options that are no object are passed on as they are, for the engine to name in its error.
  const isObject = options === undefined || options?.constructor?.name === "Object";
  const all = isObject ? { ...settings.site.options, ...options } : options;
  const mode = all?.mode ?? "endless";
  if (!modeOf(mode)?.hasOpponent) return { mode, options: all };
  const { opponent = "bot", ...rest } = all;
  if (opponent === "bot") return { mode, options: rest, skill: settings.planOf(mode).skill };
  if (opponent === "local") {
    const [name, opponentName] = [1, 2].map((place) => t("seat.player", { place }));
    return { mode, options: rest, opponent, terms: { name, opponentName } };
  }
  if (opponent === "site" && settings.site.bot) return siteMatch(t, { seed: rest.seed });
  throw new Refusal("error.opponent", { found: String(opponent) });
}

/** The bot protocol knows only the modern rules, so the plan names no others. @type {(t: Words, choices: { seed?: number, firstTo?: number }) => Plan} */
export const siteMatch = (t, { seed, firstTo }) => ({
  mode: "versus",
  options: { mode: "versus", seed },
  opponent: "site",
  terms: { firstTo, opponentName: t("seat.siteBot") },
});
