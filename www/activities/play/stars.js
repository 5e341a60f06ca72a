// Joins the end of a stage, or of the daily, to its stars and to what comes next.

import { SCENES } from "../../core/choices.js";
import { dayAfter, isWon, streakOf } from "../../core/days.js";
import { Tetris, consume } from "../../core/engine.js";
import { LESSON_OF_IDEA } from "../../core/ideas.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { dailyMessage } from "../../screens/common/daily-text.js";
import { goalWithTwist } from "../../screens/common/goals.js";
import { starsScreen } from "../../screens/results/stars.jsx";
import { tipAfter, tipOfIdea } from "../../screens/results/tip.jsx";
import { chooseDaily, chooseStage, lessonFor, mapOf, wayPast } from "../game-places.js";
import { MENU } from "../place.js";
import { TRY_PIECES } from "./quest.js";

/** @import { Verdict } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Daily } from "../../screens/results/stars.jsx" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { View } from "../../ui/screens.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Quest } from "./quest.js" */

/** A player who has lost a stage this often is offered its lesson, until they have solved it. */
const LOSSES_BEFORE_LESSON = 2;

/** @typedef {Pick<Kit, "t" | "messages" | "results" | "settings" | "saves" | "ambience" | "journey" | "dailies" | "learning" | "go">} StarsKit */

/**
 * @param {{ tetris: Tetris, plan: Plan, quest: Quest, again: Act, showFigures: Act }} game
 * @param {StarsKit} kit
 * @returns {View}
 */
export function starsView({ tetris, plan, quest, again, showFigures }, kit) {
  const { t, results, journey, learning, dailies, go } = kit;
  const { stage, setup } = plan;
  const { verdict, idea, by } = quest;
  const state = tetris.state();
  const stats = tetris.stats();
  const day = setup.mode === "daily" ? state.seed : undefined;
  const game = { t, plan, state, verdict, by, left: quest.left?.[0] };
  const { hasScenes } = kit.ambience;
  if (day) results.recall("daily");
  return () => {
    const losses = stage ? journey.lossesOf(stage) : 0;
    const hasStruggled = !verdict.stars && (!!day || losses >= LOSSES_BEFORE_LESSON);
    const needsLesson = hasStruggled && !learning.starsOf(LESSON_OF_IDEA[idea]);
    // The best result needs no correction. Nearly every loss has holes, so only every second is told of them.
    const isForIdea = verdict.stars ? verdict.stars === 3 : !stage || losses % 2 === 1;
    const tip = isForIdea ? tipOfIdea(idea, state) : tipAfter(state, stats, idea);
    const daily = day ? aboutDaily(day, kit) : undefined;
    const news = stage ? aboutStage(stage, quest, hasStruggled, kit) : { best: daily?.best };
    return starsScreen(
      { ...game, ...news, daily, tip, hasScenes },
      {
        again,
        showFigures,
        showWorld: (world) => go({ name: "journey", world }),
        onward:
          verdict.stars || daily?.isPast || daily?.atStake
            ? wayOn(plan, kit)
            : wayAfterLoss(plan, kit),
        leave: () => go(stage ? mapOf(stage) : MENU),
        learn: needsLesson ? () => go(lessonFor(plan, idea)) : undefined,
        copy: day
          ? () => sharing(kit).text(dailyMessage({ ...game, day, days: dailies.days }))
          : undefined,
      },
    );
  };
}

/**
 * What a stage's result means for the journey.
 * @param {string} stage
 * @param {Quest} quest
 * @param {boolean} hasStruggled
 * @param {StarsKit} kit
 */
function aboutStage(stage, { verdict, opened, hasEndedJourney }, hasStruggled, { journey }) {
  const { closed, stars, mostStars } = journey;
  const endedWorld = journey.worlds().find(({ stages }) => stages.at(-1)?.id === stage);
  const isBeforeClosed = !!endedWorld && closed?.number === endedWorld.number + 1;
  // A duel that ends a world has no stage to skip to, but stars from any other open the next world.
  const needsStars = verdict.stars
    ? !journey.after(stage) || journey.awaited
    : hasStruggled && isBeforeClosed;
  return {
    opened,
    best: journey.starsOf(stage),
    closed: needsStars ? closed : undefined,
    crossed: verdict.stars ? endedWorld : undefined,
    ending: hasEndedJourney ? { stars, most: mostStars } : undefined,
  };
}

/** @type {(day: number, kit: StarsKit) => Daily & { best?: number }} */
function aboutDaily(day, { t, dailies }) {
  const { days, today } = dailies;
  const tomorrow = consume(Tetris.fromDay(dayAfter(today, 1)), (next) =>
    goalWithTwist(t, /** @type {Verdict} */ (next.verdict()).goal, next.setup()),
  );
  const isTodayToPlay = !days.has(today);
  const isPast = day < today && isTodayToPlay;
  const { stars: best, figure: bestFigure } = days.get(day) ?? {};
  const streak = streakOf(days, today);
  const tries = { ...dailies.triesAt(day), pieces: TRY_PIECES };
  const isOnlyTried = day === today && days.has(day) && !isWon(days.get(day));
  const atStake = dailies.streakAtStake;
  const isAnotherDue = atStake ? day !== dailies.yesterday && (isPast || !isTodayToPlay) : isPast;
  return {
    day,
    tomorrow,
    best,
    bestFigure,
    streak,
    atStake,
    isAnotherDue,
    tries,
    isTodayToPlay,
    isPast,
    isOnlyTried,
  };
}

/**
 * What a win leads to: the next stage, the daily that the streak needs next, or else the journey.
 * @type {(plan: Plan, kit: StarsKit) => { label: string, act: Act } | undefined}
 */
function wayOn({ stage, setup }, kit) {
  const { t, journey, dailies, go } = kit;
  const { yesterday } = dailies;
  if (setup.mode === "daily" && dailies.streakAtStake && setup.seed !== yesterday)
    return { label: t("home.yesterday"), act: () => go(chooseDaily(kit, yesterday)) };
  if (setup.mode === "daily")
    return dailies.days.has(dailies.today)
      ? { label: t("mode.journey"), act: () => go({ name: "journey" }) }
      : { label: t("stars.today"), act: () => go(chooseDaily(kit)) };
  const after = stage ? journey.after(stage) : undefined;
  // One who went back for more stars goes on from where they had got to.
  const next = after?.stars && !journey.next.stars ? journey.next : after;
  if (!next) return undefined;
  const label = next.id.endsWith("-1")
    ? t("stars.onTo", { world: t(`scene.${SCENES[next.world - 1]}`) })
    : t("journey.next");
  return { label, act: () => go(chooseStage(kit, next.id)) };
}

/** A stage that has been lost often enough can be left for later. @type {typeof wayOn} */
function wayAfterLoss({ stage }, kit) {
  if (!stage) return undefined;
  const act = wayPast(stage, kit);
  return act && { label: kit.t(kit.journey.starsOf(stage) ? "journey.next" : "puzzle.skip"), act };
}
