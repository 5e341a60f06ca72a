// The place for playing against someone.

import { limitOf, wholeNumbers } from "../../core/engine.js";
import { opponentIn } from "../../core/games.js";
import { Art } from "../../ui/art.jsx";
import { Chips, Field, Select, Toggle, formsCss } from "../../ui/forms.jsx";
import { Primary } from "../../ui/widgets.jsx";
import { Bar, barCss } from "../common/bar.jsx";
import { lengthChips, rulesChips } from "../common/players.jsx";
import css from "./versus.css";

/** @import { ComponentChild } from "preact" */
/** @import { Rung } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan, Result } from "../../store/formats.js" */
/** @import { Values } from "../../store/settings.js" */
/** @import { BarActions } from "../common/bar.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {boolean} muted
 * @property {boolean} isOnline
 * @property {Plan} plan The plan of a match against the bot.
 * @property {Values["family"]} family
 * @property {number} firstTo
 * @property {Rung[]} rungs From the lowest skill.
 * @property {Map<number, Result | undefined>} wins The quickest win at each skill.
 */
/**
 * @typedef {BarActions & Record<"play" | "invite" | "local" | "challenge" | "review" | "back", Act> & {
 *   change(changes: { versus?: number, firstTo?: number, botPace?: number, bots?: number, hasTeams?: boolean }): unknown,
 *   chooseFamily(family: Values["family"]): unknown,
 *   playSiteBot?: Act,
 * }} Actions
 */

/** Pieces a second. With 0, the bot keeps the pace of its level. */
const PACES = [0, 0.3, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.5, 4, 5, 6];

/** Each way to play has a colour, and a picture of two wells. */
const WAYS = {
  lobby: ["t", "...i ...i ...i JL.i JLSS", ".tt. ..t. Z..O X.XX X.XX"],
  local: ["s", ".oo. .oo. .... J..L JJLL", "..s. ..ss ...s T... TTZZ"],
  challenges: ["o", ".... ..oo ..oo SSII SSII", ".... .... .... .... JJ.."],
  coaching: ["l", ".... .zz. ..zz J..O JJOO", ".... .... zz.. JzzO JJOO"],
  siteBot: ["i", "..t. .ttt .... JZZ. JJZZ", "i... i... i... i.OO LLOO"],
};

/** @type {(data: Data, actions: Actions) => import("../../ui/screens.jsx").Screen} */
export function versusScreen(data, actions) {
  const { t, isOnline } = data;
  const ways = (
    <div class="ways">
      {isOnline && way(t, "lobby", actions.invite)}
      {isOnline && <small>{t("lobby.privacy")}</small>}
      {way(t, "local", actions.local)}
      {way(t, "challenges", actions.challenge)}
      {way(t, "coaching", actions.review)}
      {actions.playSiteBot && way(t, "siteBot", actions.playSiteBot)}
    </div>
  );
  return {
    name: "versus",
    kind: "place",
    title: t("place.versus"),
    head: <Bar t={data.t} muted={data.muted} here="versus" actions={actions} />,
    back: actions.back,
    css: [barCss, formsCss, css],
    content: (
      <>
        {ways}
        {ladder(data, actions)}
      </>
    ),
  };
}

/** @type {(t: Words, name: keyof typeof WAYS, choose: Act) => ComponentChild} */
function way(t, name, choose) {
  const [ink, ...wells] = WAYS[name];
  return (
    <button class="card way" style={{ "--tint": `var(--${ink})` }} onClick={choose}>
      <span class="duel">
        {wells.map((text) => (
          <Art text={text} />
        ))}
      </span>
      <span>
        <b>{t(`${name}.title`)}</b>
        <small>{t(`${name}.note`)}</small>
      </span>
    </button>
  );
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function ladder({ t, plan, wins, family, firstTo, rungs }, { change, chooseFamily, play }) {
  const { skill = 1, msPerPiece: setPace = 0 } = opponentIn(plan.setup) ?? {};
  const quickest = wins.get(skill);
  const [own, ...bots] = plan.setup.seats ?? [];
  const isGroup = bots.length > 1;
  // The ladder has been measured under these rules only.
  const isMeasured = family === "league" || family === "modern";
  /** Whole milliseconds only come near a round pace. @param {number} ms */
  const paceName = (ms) => t.number(Math.round(20_000 / ms) / 20, 2);
  /** @param {number} level */
  function figuresOf(level) {
    const ms = setPace || rungs[level - 1].msPerPiece;
    return { pace: paceName(ms), count: Math.round((600 * rungs[level - 1].attack) / ms) };
  }
  const rung = (/** @type {number} */ level) => (
    <>
      <span>
        {level}
        {wins.get(level) && (
          <span role="img" aria-label={t("versus.beaten")}>
            ✓
          </span>
        )}
      </span>
      {isMeasured && (
        <>
          <small aria-hidden={true}>{t("versus.rungPace", figuresOf(level))}</small>
          <small aria-hidden={true}>{t("versus.rungAttack", figuresOf(level))}</small>
        </>
      )}
    </>
  );
  const standing = quickest
    ? t("versus.quickest", { result: t.duration(quickest.timeMs) })
    : t("versus.unbeaten");
  return (
    <div class="card ladder">
      <h2>{t("versus.bot")}</h2>
      <p>{t(isGroup ? "versus.groupAim" : "versus.aim")}</p>
      <Chips
        label={t("mode.versus.variant")}
        values={[...wins.keys()]}
        chosen={skill}
        nameOf={rung}
        onChange={(versus) => change({ versus })}
      />
      <Primary t={t} onClick={play}>
        {t("versus.play", { level: skill })}
      </Primary>
      <p>
        {isMeasured && t("versus.figures", figuresOf(skill))}{" "}
        {isGroup ? t("versus.groupUnranked") : setPace ? t("unranked.pace") : standing}
      </p>
      <Field label={t("versus.pace")}>
        <Select
          values={PACES.map((pace) => pace && Math.round(1000 / pace))}
          chosen={setPace}
          nameOf={(ms) => (ms ? paceName(ms) : t("versus.ownPace"))}
          onChange={(botPace) => change({ botPace })}
        />
      </Field>
      <Field label={t("versus.bots")}>
        <Select
          values={wholeNumbers({ min: 1, max: limitOf("seats").max - 1 })}
          chosen={bots.length}
          nameOf={(count) => t.number(count)}
          onChange={(bots) => change({ bots })}
        />
      </Field>
      {isGroup && (
        <Field label={t("room.format.teams")}>
          <Toggle checked={own.team !== undefined} onChange={(hasTeams) => change({ hasTeams })} />
        </Field>
      )}
      {rulesChips(t, family, chooseFamily)}
      {lengthChips(t, firstTo, (firstTo) => change({ firstTo }))}
    </div>
  );
}
