// The first screen: one large button, the daily, a card for each mode, and the way to the other places.

import { Bar, barCss } from "../common/bar.jsx";
import { starsCss } from "../common/stars.jsx";
import { UpdateButton } from "../common/update.jsx";
import { dailyCard, journeyCard, learnCard, marathonCard, modeCard } from "./cards.jsx";
import duskCss from "./dusk.css";
import { hasOptions, hero, isOfDaily, journeyHero, optionsButton } from "./hero.jsx";
import css from "./menu.css";
import { savedRow } from "./saved.jsx";

/** @import { Goal, Mode, RuleSet } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings, Control } from "../../input/bindings.js" */
/** @import { Scene } from "../../scenery/ambience.js" */
/** @import { Day } from "../../store/dailies.js" */
/** @import { Result, SavedGame } from "../../store/formats.js" */
/** @import { World } from "../../store/journey.js" */
/** @import { BarActions } from "../common/bar.jsx" */
/** @import { Card } from "../common/pictures.jsx" */

/**
 * A game that the menu offers.
 * @typedef {object} Entry
 * @property {Card} card
 * @property {Mode} mode
 * @property {string} title
 * @property {RuleSet} ruleSet
 * @property {string} rules Their name.
 * @property {boolean} hasOtherRules
 * @property {number} [variant]
 * @property {string} [wordedGoal] One that the site has set.
 * @property {string} [start] Names the starting level, if it is above the lowest.
 * @property {Result} [best]
 */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Bindings} keys
 * @property {boolean} muted
 * @property {Entry} last The game that the large button starts.
 * @property {boolean} hasPlayed
 * @property {Control[]} controls The controls that its rules allow.
 * @property {Entry[]} marathons The one with an end, and the endless one.
 * @property {Entry[]} cards
 * @property {{ id: string, scene: Scene, goal?: Goal, stars: number, most: number, isComplete: boolean, awaited?: World }} stage The journey's next, with all of its stars so far.
 * @property {number} today
 * @property {string} [todaysGoal] The sprint that a site can ask for has none.
 * @property {Map<number, Day>} dailies
 * @property {{ made: number, needed: number }} tries The losses of today's daily, and how many make the day count.
 * @property {number} streakAtStake The streak that hangs on yesterday's daily.
 * @property {Result} [lastGame]
 * @property {SavedGame} [waiting] The saved game that the large button resumes.
 * @property {SavedGame[]} saved The others.
 * @property {boolean} hasUpdate
 * @property {boolean} isOwnPage
 * @property {boolean} isFull A new game would push out the oldest saved one.
 */

/**
 * @typedef {BarActions & {
 *   play(mode: Mode): unknown,
 *   playLast(): unknown,
 *   playDaily(): unknown,
 *   playYesterday(): unknown,
 *   playStage(id: string): unknown,
 *   resume(saved: SavedGame): unknown,
 *   giveUp(saved: SavedGame): unknown,
 *   showLastGame(): unknown,
 *   open(name: "options" | "custom" | "drills" | "help" | "learn" | "journey" | "classic"): unknown,
 * }} Actions
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function menuScreen(data, actions) {
  const { t, saved, last } = data;
  const isJourneyFirst = last.mode === "journey" && !data.waiting;
  const isDailyFirst = isOfDaily(data);
  const needsJourneyCard = !isJourneyFirst && !isDailyFirst && !data.waiting?.plan.stage;
  return {
    name: "menu",
    kind: "place",
    title: t("name"),
    head: <Bar t={data.t} muted={data.muted} here="play" actions={actions} />,
    css: [barCss, starsCss, css, duskCss],
    content: (
      <>
        {data.streakAtStake > 0 && (
          <div class="row saved last-chance">
            <small>
              {t("home.saveStreak", { streak: t("home.streak", { count: data.streakAtStake }) })}
            </small>
            <button onClick={actions.playYesterday}>{t("home.yesterday")}</button>
          </div>
        )}
        {isJourneyFirst ? journeyHero(data, actions) : hero(data, actions)}
        {isDailyFirst ? journeyCard(data, actions) : dailyCard(data, actions)}
        {needsJourneyCard ? journeyCard(data, actions) : learnCard(data, actions)}
        {data.isFull && <p>{t("home.full")}</p>}
        {data.hasUpdate && (
          <div class="row saved">
            <small>{t("update.ready")}</small>
            <UpdateButton t={t} />
          </div>
        )}
        <div class="modes">
          {marathonCard(data, actions)}
          {data.cards.map((entry) => modeCard(t, entry, actions))}
        </div>
        {saved.map((game) => savedRow(t, game, actions))}
        <div class="links">
          {data.lastGame && <button onClick={actions.showLastGame}>{t("home.lastGame")}</button>}
          {(isJourneyFirst || !hasOptions(data)) && optionsButton(t, actions)}
          <button onClick={() => actions.open("drills")}>{t("drills.title")}</button>
          <button onClick={() => actions.open("custom")}>{t("custom.title")}</button>
          <button onClick={() => actions.play("practice")}>{t("home.practice")}</button>
          <button onClick={() => actions.open("help")}>{t("help.title")}</button>
          {data.isOwnPage && <a href="embed.html">{t("home.embed")}</a>}
        </div>
      </>
    ),
  };
}
