// Who is in a room: those who play next, the queue, and those who watch.

import { limitOf, wholeNumbers } from "../../core/engine.js";
import { Tool } from "../../ui/widgets.jsx";
import { listed } from "../common/figures.js";
import { SHARES, shareName } from "../common/players.jsx";
import { teamName } from "../common/sides.js";
import { membersIn } from "./names.js";

/** @import { ComponentChild } from "preact" */
/** @import { Member, Outlook, Wish } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ t: Words, outlook: Outlook }} Data */
/** @typedef {{ wish(wish: Wish): unknown, addBot: Act }} Actions */

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export function membersCard(data, actions) {
  const { t, outlook } = data;
  const { id, roll, leader, lineUp, waiting } = outlook;
  const list = (/** @type {number[]} */ ids) => (
    <ol>{membersIn(roll, ids).map((member) => memberRow(data, member, actions))}</ol>
  );
  const watchers = roll.members.filter((it) => it.introduction.watches && it.presence !== "gone");
  const names = watchers
    .map((it) => listed(it.introduction.name, it.id === leader && t("room.host")))
    .join(t("comma"));
  const seats = limitOf("seats").max;
  const isQueued = roll.terms.format === "winnerStays";
  return (
    <div class="card members">
      <h2>{isQueued ? t("room.next") : t("room.seats", { taken: lineUp.length, all: seats })}</h2>
      {list(lineUp)}
      {waiting.length > 0 && <h3>{t("room.queue")}</h3>}
      {waiting.length > 0 && list(waiting)}
      {leader === id && lineUp.length + waiting.length < seats && (
        <button onClick={actions.addBot}>{t("room.addBot")}</button>
      )}
      {names && <small>{t("room.watchers", { names })}</small>}
    </div>
  );
}

/** @type {(data: Data, member: Member, actions: Actions) => ComponentChild} */
function memberRow(data, member, actions) {
  const { t, outlook } = data;
  const { id, introduction, skill, attack, team, presence, isReady } = member;
  const isLeader = outlook.leader === outlook.id;
  const hasTeams = outlook.roll.terms.format === "teams";
  const hasSeat = !skill && outlook.lineUp.includes(id);
  const readiness = hasSeat && t(isReady ? "lobby.isReady" : "lobby.isHere");
  const about = listed(
    id === outlook.id && t("match.you"),
    id === outlook.leader && t("room.host"),
    !isLeader && hasTeams && teamName(t, team),
    !isLeader && !!skill && t("room.level", { level: skill }),
    !isLeader && attack < 100 && shareName(t, attack),
  );
  return (
    <li key={id} class={hasTeams ? `team-${team}` : undefined}>
      <p>
        <b>{introduction.name}</b>
        <small>{about}</small>
        <span class={`standing ${isReady ? "done" : ""}`}>
          {presence === "away" ? t("room.away") : readiness}
        </span>
      </p>
      {isLeader && outlook.roll.members.length > 1 && adjusters(data, member, actions)}
    </li>
  );
}

/** @type {(data: Data, member: Member, actions: Actions) => ComponentChild} */
function adjusters({ t, outlook }, member, { wish }) {
  const { id, introduction, skill, attack, team, presence } = member;
  const { name } = introduction;
  const adjust = (/** @type {Partial<Member>} */ changes) =>
    wish({ adjust: { id, attack, team, skill, ...changes } });
  return (
    <div class="adjusters">
      {outlook.roll.terms.format === "teams" && (
        <Cycle
          label={listed(name, t("room.team"))}
          values={[0, 1]}
          chosen={team}
          nameOf={(it) => teamName(t, it)}
          onChange={(team) => adjust({ team })}
        />
      )}
      {skill ? (
        <Cycle
          label={listed(name, t("mode.versus.variant"))}
          values={wholeNumbers(limitOf("skill"))}
          chosen={skill}
          nameOf={(level) => t("room.level", { level })}
          onChange={(skill) => adjust({ skill })}
        />
      ) : (
        <Cycle
          label={listed(name, t("match.handicap"))}
          values={SHARES}
          chosen={attack}
          nameOf={(share) => t("room.attack", { share })}
          onChange={(attack) => adjust({ attack })}
        />
      )}
      {(!!skill || presence === "away") && (
        <Tool
          icon="leave"
          label={t("room.remove", { name })}
          onClick={() => wish({ unseat: id })}
        />
      )}
    </div>
  );
}

/**
 * A button that steps through a few values. Selects side by side would keep the arrows from each other.
 * @param {{ label: string, values: number[], chosen: number, nameOf(value: number): string, onChange(value: number): unknown }} props
 */
const Cycle = ({ label, values, chosen, nameOf, onChange }) => (
  <button
    aria-label={listed(label, nameOf(chosen))}
    onClick={() => onChange(values[(values.indexOf(chosen) + 1) % values.length])}
  >
    {nameOf(chosen)}
  </button>
);
