// Joins a challenge to its standings, and the list of challenges to the store.

import { challengePlace, savedGame } from "../activities/game-places.js";
import { handInOf } from "../activities/hand-in.js";
import { codeOf, entriesIn, setupOf } from "../core/challenges.js";
import { linkTo } from "../core/links.js";
import { Refusal } from "../i18n/words.js";
import { challengeScreen } from "../screens/challenge/challenge.jsx";
import { challengesScreen } from "../screens/challenge/challenges.jsx";
import { standingsText } from "../screens/challenge/table.jsx";
import { listed, titleOf } from "../screens/common/figures.js";
import { sharing } from "../screens/common/sharing.jsx";
import { readText } from "../ui/files.js";
import { setupForm } from "./setup-form.js";
import { Tally } from "./tally.js";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Entry } from "../core/challenges.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"challenge">, visit: Visit) => View} */
export function challengeView({ code, brought }, visit) {
  const { t, settings, saves, results, messages, screens, go, back, amend } = visit;
  const { challenges } = results;
  // A site keeps the standings itself, so there a result's link only brings a rival to race.
  const isSites = settings.site.challenge === code;
  const setup = setupOf(code);
  const tally = new Tally(code, challenges, () => screens.refresh());
  const tellFault = (/** @type {unknown} */ error) => messages.tell(t.error(error));
  const unfinished = () => saves.waitingFor(settings.site).find((it) => it.plan.challenge === code);

  /** Resolves to whether it could be read. @param {string | Promise<string>} text */
  async function read(text) {
    try {
      const entries = entriesIn(await text);
      if (!entries.length) throw new Refusal("challenge.noLinks");
      const { added, leftOut } = await tally.add(entries);
      const taken = t("challenge.read", { count: added });
      messages.tell(listed(taken, leftOut && t("challenge.leftOut", { count: leftOut })));
      return true;
    } catch (error) {
      tellFault(error);
      return false;
    }
  }

  /** @param {Entry[]} rivals */
  function race(rivals) {
    const kind = /** @type {const} */ ("ghost");
    const seats = [{}, ...rivals.map(({ name, replay }) => ({ kind, name, replay }))];
    const plan = settings.planOfDrill({ ...setup, seats });
    const saved = unfinished();
    if (saved) saves.giveUp(saved);
    go({ name: "game", plan: { ...plan, countdown: true, challenge: code } });
  }

  const invitation = linkTo("challenge", code);
  /** @type {Parameters<typeof challengeScreen>[1]} */
  const actions = {
    back: isSites ? undefined : back,
    race,
    watch: ({ replay }) => go({ name: "replay", replay }),
    invite: () => sharing(visit).send(invitation),
    openSettings: () => go({ name: "settings" }),
    collect() {
      challenges.collect(code);
      screens.refresh();
    },
    copyStandings: () =>
      sharing(visit).text(`${standingsText(t, setup, tally.standings.rows)}\n${invitation}`),
    read,
    readFile: (file) => read(readText(file, "replay")),
    remove: (entry) => challenges.enter(code, entry, true),
    putBack: (entry) => challenges.enter(code, entry),
  };
  if (brought && !isSites)
    tally.add([brought]).then(() => screens.has(view) && amend(challengePlace(code)), tellFault);
  /** @type {View} */
  const view = () => {
    if (!isSites) tally.follow().catch(tellFault);
    const { standings, share } = tally;
    const saved = unfinished();
    const { removed } = challenges.handedIn(code);
    // One who was only invited has no use for the organiser's tools.
    const isCollecting = challenges.isCollecting(code) || !!brought;
    const data = {
      t,
      setup,
      own: handInOf(code, visit),
      isStray: !!settings.site.challenge && !isSites,
      rival: isSites ? brought : undefined,
      table: isSites ? undefined : { standings, share, removed, isCollecting },
      embedding: isCollecting && visit.isOwnPage() ? `embed.html?challenge=${code}` : undefined,
    };
    return challengeScreen(data, { ...actions, resume: saved && (() => go(savedGame(saved))) });
  };
  return view;
}

/** @type {(visit: Visit) => View} */
export function challengesView({ t, results, messages, go, back }) {
  const { challenges } = results;
  /** @type {Parameters<typeof challengesScreen>[1]} */
  const actions = {
    back,
    make: () => go({ name: "newChallenge" }),
    open: ({ code }) => go(challengePlace(code)),
    forget({ code, setup }) {
      const undo = results.undoably(() => challenges.forget(code));
      messages.offer(t("challenges.forgotten", { name: titleOf(t, setup) }), t("undo"), undo);
    },
  };
  return () => {
    const listed = [...challenges.all].map(([code, it]) => ({
      ...it,
      code,
      setup: setupOf(code),
      count: challenges.handedIn(code).results.length,
    }));
    return challengesScreen({ t, challenges: listed }, actions);
  };
}

/** Draws the pieces of a new challenge, and opens it. @type {(setup: Plan["setup"], visit: Visit) => unknown} */
export function makeChallenge(setup, { results, go }) {
  const code = codeOf({ ...setup, seed: undefined });
  results.challenges.collect(code);
  return go(challengePlace(code));
}

/** @type {(visit: Visit) => View} */
export const newChallengeView = (visit) =>
  setupForm("newChallenge", visit, (setup) => {
    // Only a setup with a name can be ranked by how long it lasts.
    const name = setup.name || (setup.ranking ? visit.t("drills.last") : "");
    return makeChallenge({ ...setup, name }, visit);
  });
