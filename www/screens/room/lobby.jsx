// A room between its matches: its link, who is in it, and the terms of the next match.

import { encode } from "uqr";
import { NAME_OF } from "../../input/names.js";
import { Chips, Field, Toggle } from "../../ui/forms.jsx";
import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { listed } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import playersCss from "../common/players.css";
import { legend, lengthChips, nameField, rulesChips } from "../common/players.jsx";
import { UpdateButton } from "../common/update.jsx";
import matchCss from "../game/match.css";
import { companyCss, eveningCard } from "./company.jsx";
import css from "./lobby.css";
import { membersCard } from "./members.jsx";
import { membersIn, namesIn } from "./names.js";

/** @import { ComponentChild } from "preact" */
/** @import { Outlook, RoomTerms, Wish } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Device } from "../../input/devices.js" */
/** @import { Wire } from "../../net/wire.js" */
/** @import { Values } from "../../store/settings.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {string} link
 * @property {Outlook} outlook
 * @property {Wire["mismatch"] | Wire["trouble"] | "full"} trouble
 * @property {boolean} isSeeking A guest has not been let in yet.
 * @property {boolean} isOwnLink
 * @property {Values} settings
 * @property {Device} device
 */
/**
 * @typedef {Record<"send" | "addBot" | "challenge" | "back", Act> & {
 *   wish(wish: Wish): unknown,
 *   rename(name: string): unknown,
 *   watch(watches: boolean): unknown,
 *   propose(terms: RoomTerms & { rules: "league" | "modern" }): unknown,
 *   useTouch(touch: Values["touch"]): unknown,
 * }} Actions
 */

const FORMATS = /** @type {const} */ (["all", "teams", "winnerStays"]);
const GESTURES = /** @type {const} */ (["drag", "tap", "flickDown", "flickUp"]);
/** The longest link that a QR code can hold. */
const MOST_IN_QR = 2900;

/** @type {(data: Data, actions: Actions) => import("../../ui/screens.jsx").Screen} */
export function lobbyScreen(data, actions) {
  const { t, outlook, trouble, isSeeking } = data;
  const card = trouble && troubleCard(t, trouble, actions);
  // A mere "nobody yet" goes below the QR code, so that the code does not move while it is being scanned.
  const [above, below] = trouble === "nobody" ? [null, card] : [card, null];
  const watches = membersIn(outlook.roll, [outlook.id])[0]?.introduction.watches;
  const evening = eveningCard(t, outlook);
  const own = ownCard(data, actions);
  // One who has never played by touch has to see the gestures before the Ready button.
  const isNew = data.device === "touch" && !data.settings.taught.length && !outlook.roll.matches;
  const room = (
    <div class={`gathering ${outlook.roll.members.length > 1 ? "" : "empty"}`}>
      <div>
        {watches && evening}
        {isNew && own}
        {membersCard(data, actions)}
        {termsCard(data, actions)}
        {!isNew && own}
      </div>
      <div>
        {linkCard(data, actions)}
        {!watches && evening}
      </div>
    </div>
  );
  const screen = panel(t, "lobby", actions.back, {
    content: (
      <>
        {data.isOwnLink && !outlook.bout && <p class="card trouble">{t("lobby.ownLink")}</p>}
        {above}
        {isSeeking ? own : room}
        {below}
        <small>{t("lobby.privacy")}</small>
      </>
    ),
    foot: foot(data, actions),
  });
  return { ...screen, css: [...(screen.css ?? []), playersCss, matchCss, companyCss, css] };
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function foot({ t, outlook, trouble, isSeeking, device }, { wish, send }) {
  const { id, roll, lineUp, waiting, awaited, isPlayable, canGoOn } = outlook;
  const [own] = membersIn(roll, [id]);
  const idle = (/** @type {string} */ words) => <IdlePrimary>{words}</IdlePrimary>;
  if (isSeeking)
    return idle(t(trouble && trouble !== "nobody" ? "lobby.blocked" : "lobby.joining"));
  if (!isPlayable && lineUp.length > 1) return idle(t("room.needsTeams"));
  if (!isPlayable)
    return (
      <Primary t={t} icon="copy" onClick={send}>
        {t(device === "touch" ? "lobby.send" : "copyLink")}
      </Primary>
    );
  const ready = () => wish({ ready: roll.edition });
  if (awaited.includes(id))
    return (
      <Primary t={t} onClick={ready}>
        {t(lineUp.includes(id) ? "lobby.ready" : "room.start")}
      </Primary>
    );
  const turn = waiting.includes(id) && t("room.yourTurn", { place: waiting.indexOf(id) + 1 });
  return (
    <>
      {idle(turn || t("match.waitingFor", { name: namesIn(t, roll, awaited) }))}
      {canGoOn && <button onClick={() => wish("goOn")}>{t("room.startWithout")}</button>}
      {own?.isReady && <button onClick={() => wish("unready")}>{t("lobby.withdraw")}</button>}
    </>
  );
}

/** @type {(t: Words, trouble: NonNullable<Data["trouble"]>, actions: Actions) => ComponentChild} */
const troubleCard = (t, trouble, { challenge }) => (
  <div class="card trouble">
    <p role="alert">{t(`lobby.${trouble}`)}</p>
    {trouble === "newer" && <UpdateButton t={t} />}
    <button onClick={challenge}>{t("lobby.challengeInstead")}</button>
  </div>
);

/** @type {(data: Data, actions: Actions) => ComponentChild} */
const linkCard = ({ t, link, device, outlook }, { send }) => (
  <div class="card invite">
    <h2>{t("room.invite")}</h2>
    <p>{t("lobby.how")}</p>
    {link.length < MOST_IN_QR && qrCode(link, t("lobby.qr"))}
    <small class="link">{link}</small>
    {outlook.lineUp.length > 1 && (
      <button onClick={send}>{t(device === "touch" ? "lobby.send" : "copyLink")}</button>
    )}
  </div>
);

/** @type {(text: string, label: string) => ComponentChild} */
function qrCode(text, label) {
  const { data, size } = encode(text, { border: 4 });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={dots.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function termsCard({ t, outlook: { id, roll, leader } }, { propose }) {
  const terms = /** @type {Parameters<Actions["propose"]>[0]} */ (roll.terms);
  const { rules, firstTo, format } = terms;
  const about = (
    <small>
      {t(`room.about.${format}`)} {t(`room.about.${rules}`)}
    </small>
  );
  if (leader !== id) {
    return (
      <div class="card terms" role="status">
        <p class="standing">
          {listed(
            t(`room.format.${format}`),
            t(`rules.${rules}`),
            t("match.firstTo", { count: firstTo }),
          )}
        </p>
        {about}
      </div>
    );
  }
  return (
    <div class="card terms">
      <Chips
        label={t("room.format")}
        values={FORMATS}
        chosen={format}
        nameOf={(it) => t(`room.format.${it}`)}
        onChange={(format) => propose({ ...terms, format })}
      />
      {about}
      {rulesChips(t, rules, (rules) => propose({ ...terms, rules }))}
      {lengthChips(t, firstTo, (firstTo) => propose({ ...terms, firstTo }))}
    </div>
  );
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function ownCard(data, actions) {
  const { t, outlook, settings } = data;
  const { name = "", watches = false } =
    membersIn(outlook.roll, [outlook.id])[0]?.introduction ?? {};
  return (
    <div class="card terms">
      {nameField(t, settings.name, name, actions.rename)}
      <Field label={t("room.justWatch")}>
        <Toggle checked={watches} onChange={actions.watch} />
      </Field>
      {!watches && controlsNote(data, actions)}
      {!watches && outlook.lineUp.length > 2 && <small>{aimNote(data)}</small>}
    </div>
  );
}

/** @param {Data} data */
const aimNote = ({ t, device, settings }) =>
  device === "touch"
    ? t("room.aimByTouch")
    : t("room.aimByKey", { key: NAME_OF[device](t, settings[device].target[0]) });

/** Names the controls, because an invited friend may never have played. @type {(data: Data, actions: Actions) => ComponentChild} */
function controlsNote({ t, settings, device }, { useTouch }) {
  if (device !== "touch") return legend(t, device, settings[device]);
  const gestures = GESTURES.map((gesture) => <span>{t(`primer.${gesture}`)}</span>);
  return (
    <>
      <Chips
        label={t("setting.touch")}
        values={/** @type {const} */ (["gestures", "buttons"])}
        chosen={settings.touch}
        nameOf={(it) => t(`value.${it}`)}
        onChange={useTouch}
      />
      {settings.touch === "gestures" && <p class="legend">{gestures}</p>}
    </>
  );
}
