// The menu's small cards: one for each mode, the daily, and the way to Learn or the journey.

import { listed, resultOf } from "../common/figures.js";
import { ModePicture, tintOf } from "../common/pictures.jsx";
import { Stars } from "../common/stars.jsx";
import { Week, streakWords } from "./week.jsx";

/** @import { CSSProperties, ComponentChild, ComponentChildren } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Day } from "../../store/dailies.js" */
/** @import { Card } from "../common/pictures.jsx" */
/** @import { Actions, Data, Entry } from "./menu.jsx" */

/** @type {(name: string, style: CSSProperties, content: ComponentChildren, press: () => unknown) => ComponentChild} */
const card = (name, style, content, press) => (
  <button class={`card ${name}`} style={style} onClick={press}>
    {content}
  </button>
);

/** @type {(t: Words, entry: Entry, actions: Actions) => ComponentChild} */
export function modeCard(t, entry, { play, open }) {
  const { mode, best, variant, rules } = entry;
  const isClassic = entry.card === "classic";
  const note = isClassic ? t("home.machines") : t(`mode.${mode}.note`, { count: variant });
  const content = (
    <>
      <ModePicture card={entry.card} />
      <b>{entry.title}</b>
      <small>{listed(note, entry.hasOtherRules && rules, entry.start)}</small>
      <strong>{best && resultOf(t, best)}</strong>
    </>
  );
  return card("mode", tintOf(entry.card), content, () =>
    isClassic ? open("classic") : play(mode),
  );
}

/** Marathon and Endless differ only in having an end. @type {(data: Data, actions: Actions) => ComponentChild} */
export const marathonCard = ({ t, marathons }, { play }) => (
  <div
    class="card mode marathon"
    style={tintOf("marathon")}
    role="group"
    aria-label={t("mode.marathon")}
  >
    <b>{t("mode.marathon")}</b>
    {marathons.map((entry) => (
      <button onClick={() => play(entry.mode)}>
        {t(entry.mode === "endless" ? "mode.endless" : "mode.marathon.note")}
        <small>
          {listed(
            entry.hasOtherRules && entry.rules,
            entry.start,
            entry.best && resultOf(t, entry.best),
          )}
        </small>
      </button>
    ))}
  </div>
);

/** About the daily of a site that asks for the sprint. @type {(t: Words, today?: Day) => string} */
export const sprintNote = (t, today) =>
  today?.sprint ? t("home.today", { result: resultOf(t, today.sprint) }) : t("mode.daily.note");

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export function dailyCard({ t, today, dailies, todaysGoal }, { playDaily }) {
  const streak = streakWords({ t, today, dailies });
  const day = dailies.get(today);
  const content = (
    <>
      <b>{t("mode.daily")}</b>
      <strong>{streak}</strong>
      <small>
        {todaysGoal ? t("home.todaysGoal", { goal: todaysGoal }) : sprintNote(t, day)}
        {day?.stars && <Stars t={t} count={day.stars} />}
      </small>
      <Week t={t} today={today} dailies={dailies} />
    </>
  );
  return card("daily", tintOf("daily"), content, playDaily);
}

/** @type {(heading: string, title: string, note: string, picture: Card, press: () => unknown) => ComponentChild} */
function sideCard(heading, title, note, picture, press) {
  const content = (
    <>
      <span class="eyebrow">{heading}</span>
      <b>{title}</b>
      <small>{note}</small>
      <ModePicture card={picture} />
    </>
  );
  return card("side", tintOf("journey"), content, press);
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export const learnCard = ({ t, stage }, { open }) =>
  sideCard(
    t(stage.stars ? "place.learn" : "home.newHere"),
    t("home.learn"),
    t("home.learnNote"),
    "practice",
    () => open("learn"),
  );

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export function journeyCard({ t, stage: { id, scene, stars } }, { open }) {
  const heading = stars ? t("journey.stars", { count: stars }) : t("mode.journey.note");
  return sideCard(heading, t("mode.journey"), listed(t(`scene.${scene}`), id), "journey", () =>
    open("journey"),
  );
}
