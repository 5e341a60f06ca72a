// Hands in the player's best game of a challenge: as a link, to the site, and to their own standings.

import { resultLink } from "../core/challenges.js";
import { summaryIfSound } from "../core/games.js";
import { cleanName } from "../core/names.js";
import { sharing } from "../screens/common/sharing.jsx";
import { markOf } from "../screens/common/sides.js";

/** @import { HandInProps } from "../screens/challenge/hand-in.jsx" */
/** @import { Kit } from "./kit.js" */

/**
 * Undefined until a game has been finished.
 * @param {string} code
 * @param {Pick<Kit, "t" | "messages" | "settings" | "results" | "emit">} kit
 * @returns {HandInProps | undefined}
 */
export function handInOf(code, { t, messages, settings, results: { challenges }, emit }) {
  const { replay = "" } = challenges.bestOf(code) ?? {};
  const summary = summaryIfSound(replay);
  if (!summary) return undefined;
  const handIn = () => {
    const name = cleanName(settings.current.name);
    if (!name) return messages.tell(t("challenge.needsName"));
    // The same game may have been handed in under a name that has since been corrected.
    for (const entry of challenges.handedIn(code).results)
      if (entry.replay === replay) challenges.drop(code, entry);
    challenges.enter(code, { name, replay });
    const link = resultLink({ name, replay });
    emit("result", { name, link });
    return sharing({ t, messages }).send(link, t("challenge.handedIn"));
  };
  return {
    t,
    mark: markOf(t, summary, summary.seats[0]),
    name: settings.current.name,
    rename: (name) => settings.change({ name }),
    handIn,
  };
}
