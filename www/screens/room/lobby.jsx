// A room before its match: the link until a friend comes, and then the two players and their terms.

import { encode } from "uqr";
import { Chips } from "../../ui/forms.jsx";
import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { listed } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import css from "../common/players.css";
import {
  handicapField,
  legend,
  lengthChips,
  nameField,
  rulesChips,
  shareName,
} from "../common/players.jsx";
import { UpdateButton } from "../common/update.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Device } from "../../input/devices.js" */
/** @import { Meeting, Offer } from "../../net/meeting.js" */
/** @import { Room } from "../../net/room.js" */
/** @import { Values } from "../../store/settings.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {"forfeited" | "ownLink"} Caution */
/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {string} link
 * @property {Meeting} meeting
 * @property {Meeting["obstacle"] | Room["trouble"]} trouble
 * @property {Caution} [caution]
 * @property {number} [startsIn] The seconds until this side becomes ready by itself.
 * @property {Values} settings
 * @property {Device} device
 */
/**
 * @typedef {Record<"send" | "linger" | "ready" | "withdraw" | "race" | "back", Act> & {
 *   rename(name: string): unknown,
 *   propose(offer: Offer): unknown,
 *   useTouch(touch: Values["touch"]): unknown,
 * }} Actions
 */

const GESTURES = /** @type {const} */ (["drag", "tap", "flickDown", "flickUp"]);
/** The longest link that a QR code can hold. */
const MOST_IN_QR = 2900;

/** Whether somebody is there, and yet no match can begin. @param {Data["trouble"]} trouble */
const isBlocked = (trouble) => !!trouble && trouble !== "nobody" && trouble !== "noRelay";

/** @type {(data: Data, actions: Actions) => import("../../ui/screens.jsx").Screen} */
export function lobbyScreen(data, actions) {
  const { t, meeting, trouble, startsIn } = data;
  const privacy = <small>{t("lobby.privacy")}</small>;
  const caution = data.caution && (
    <p class="card trouble" role="alert">
      {t(`lobby.${data.caution}`)}
    </p>
  );
  if (!meeting.friend) {
    const card = trouble && troubleCard(t, trouble, actions);
    // A mere "nobody yet" goes below the QR code, so that the code does not move while it is being scanned.
    const [above, below] = trouble === "nobody" ? [null, card] : [card, null];
    const content = [caution, above, invitation(data, actions), below, privacy];
    const foot = meeting.leads ? (
      <Primary t={t} onClick={actions.send}>
        {t(data.device === "touch" ? "lobby.send" : "copyLink")}
      </Primary>
    ) : (
      <IdlePrimary>{t(isBlocked(trouble) ? "lobby.blocked" : "lobby.joining")}</IdlePrimary>
    );
    return panel(t, "lobby", actions.back, { css, content, foot });
  }
  const label = startsIn ? t("lobby.readyIn", { count: startsIn }) : t("lobby.ready");
  return panel(t, "lobby", actions.back, {
    css,
    content: (
      <>
        {caution}
        {players(data, actions)}
        {controlsNote(data, actions)}
        {privacy}
      </>
    ),
    foot: meeting.isReady ? (
      <>
        <IdlePrimary>{t("match.waiting")}</IdlePrimary>
        <button onClick={actions.withdraw}>{t("lobby.withdraw")}</button>
      </>
    ) : (
      <Primary t={t} onClick={actions.ready}>
        {label}
      </Primary>
    ),
  });
}

/** @type {(t: Words, trouble: NonNullable<Data["trouble"]>, actions: Actions) => ComponentChild} */
const troubleCard = (t, trouble, { race }) => (
  <div class="card trouble">
    <p role="alert">{t(`lobby.${trouble}`)}</p>
    {trouble === "newer" && <UpdateButton t={t} />}
    <button onClick={race}>{t("lobby.raceInstead")}</button>
  </div>
);

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function invitation({ t, link, meeting, trouble }, { rename, propose }) {
  const { leads, player, offer } = meeting;
  const name = nameField(t, player.name, t("lobby.optional"), rename);
  if (!leads)
    return (
      <div class="card">
        <h2>{t("lobby.invited")}</h2>
        {name}
      </div>
    );
  return (
    <div class="pair">
      <div class="card first">
        <h2>{t(isBlocked(trouble) ? "lobby.blocked" : "lobby.waiting")}</h2>
        <p>{t("lobby.how")}</p>
        <small class="link">{link}</small>
        {name}
        {termsChips(t, offer, propose)}
      </div>
      {link.length < MOST_IN_QR && <div class="card second">{qrCode(link, t("lobby.qr"))}</div>}
    </div>
  );
}

/** @type {(t: Words, offer: Offer, propose: Actions["propose"]) => ComponentChild} */
const termsChips = (t, offer, propose) => (
  <>
    {rulesChips(t, offer.rules, (rules) => propose({ ...offer, rules }))}
    {lengthChips(t, offer.firstTo, (firstTo) => propose({ ...offer, firstTo }))}
  </>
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
function players({ t, meeting }, { rename, propose, linger }) {
  const { player, friend, offer, isReady, isFriendReady } = meeting;
  const canPropose = meeting.leads && !isReady;
  /** @type {(seat: number, name: string, isSet: boolean, ...more: ComponentChild[]) => ComponentChild} */
  const card = (seat, name, isSet, ...more) => (
    <div class={`card ${seat ? "second" : "first"}`}>
      <h2>{name}</h2>
      <p class={`standing ${isSet ? "done" : ""}`} role="status">
        {t(isSet ? "lobby.isReady" : "lobby.isHere")}
      </p>
      {more}
      {canPropose
        ? handicapField(t, offer.shares[seat], (share) =>
            propose({
              ...offer,
              shares: seat ? [offer.shares[0], share] : [share, offer.shares[1]],
            }),
          )
        : offer.shares[seat] < 100 && <p>{shareName(t, offer.shares[seat])}</p>}
    </div>
  );
  const pair = (
    <div class="pair" onFocusIn={linger}>
      {card(
        0,
        player.name || t("match.you"),
        isReady,
        !isReady && nameField(t, player.name, t("lobby.optional"), rename),
      )}
      {card(1, friend?.name || t("match.friend"), isFriendReady)}
    </div>
  );
  const terms = canPropose ? (
    termsChips(t, offer, (changed) => {
      linger();
      propose(changed);
    })
  ) : (
    <p class="standing">
      {listed(t(`rules.${offer.rules}`), t("match.firstTo", { count: offer.firstTo }))}
    </p>
  );
  return (
    <>
      {pair}
      {terms}
      {!meeting.leads && <small>{t("lobby.hostChooses")}</small>}
    </>
  );
}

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
