// A room before its match: the link until a friend comes, and then the two players and their terms.

import { h } from "preact";
import { encode } from "uqr";
import { chips, idle } from "../ui/forms.js";
import { button, primary } from "../ui/widgets.js";
import { panel } from "./panel.js";
import css from "./players.css";
import { handicapField, legend, lengthChips, nameField, shareName } from "./players.js";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Device } from "../input/devices.js" */
/** @import { Meeting, Offer } from "../net/meeting.js" */
/** @import { Room } from "../net/room.js" */
/** @import { Values } from "../store/settings.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {"forfeited" | "ownLink"} Caution */
/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {string} link
 * @property {Meeting} meeting
 * @property {Meeting["obstacle"] | Room["trouble"]} trouble
 * @property {Caution} [caution]
 * @property {number} [startsIn] The seconds until this side is ready unasked.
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

/** @type {(data: Data, actions: Actions) => import("../ui/screens.js").Screen} */
export function lobbyScreen(data, actions) {
  const { t, meeting, trouble, startsIn } = data;
  const privacy = h("small", {}, t("lobby.privacy"));
  const caution =
    data.caution && h("p", { class: "card trouble", role: "alert" }, t(`lobby.${data.caution}`));
  if (!meeting.friend) {
    const card = trouble && troubleCard(t, trouble, actions);
    // While nothing is wrong, the code stays where a camera has found it.
    const [above, below] = trouble === "nobody" ? [null, card] : [card, null];
    const content = [caution, above, invitation(data, actions), below, privacy];
    const foot = meeting.leads
      ? primary(t, t(data.device === "touch" ? "lobby.send" : "copyLink"), actions.send)
      : idle(t("lobby.joining"));
    return panel(t, "lobby", actions.back, { css, content, foot });
  }
  const label = startsIn ? t("lobby.readyIn", { count: startsIn }) : t("lobby.ready");
  return panel(t, "lobby", actions.back, {
    css,
    content: [caution, players(data, actions), controlsNote(data, actions), privacy],
    foot: meeting.isReady
      ? [idle(t("match.waiting")), button(t("lobby.withdraw"), actions.withdraw)]
      : primary(t, label, actions.ready),
  });
}

/** @type {(t: Words, trouble: NonNullable<Data["trouble"]>, actions: Actions) => ComponentChild} */
const troubleCard = (t, trouble, { race }) =>
  h(
    "div",
    { class: "card trouble" },
    h("p", { role: "alert" }, t(`lobby.${trouble}`)),
    button(t("lobby.raceInstead"), race),
  );

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function invitation({ t, link, meeting }, { rename, propose }) {
  const { leads, player, offer } = meeting;
  const name = nameField(t, player.name, t("lobby.optional"), rename);
  if (!leads) return h("div", { class: "card" }, h("h2", {}, t("lobby.invited")), name);
  return h(
    "div",
    { class: "pair" },
    h(
      "div",
      { class: "card first" },
      h("h2", {}, t("lobby.waiting")),
      h("p", {}, t("lobby.how")),
      h("small", { class: "link" }, link),
      name,
      lengthChips(t, offer.firstTo, (firstTo) => propose({ ...offer, firstTo })),
    ),
    link.length < MOST_IN_QR && h("div", { class: "card second" }, qrCode(link, t("lobby.qr"))),
  );
}

/** @type {(text: string, label: string) => ComponentChild} */
function qrCode(text, label) {
  const { data, size } = encode(text, { border: 4 });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = {
    class: "qr",
    role: "img",
    "aria-label": label,
    viewBox: `0 0 ${size} ${size}`,
  };
  return h("svg", attributes, h("path", { d: dots.join(""), "shape-rendering": "crispEdges" }));
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function players({ t, meeting }, { rename, propose, linger }) {
  const { player, friend, offer, isReady, isFriendReady } = meeting;
  const canPropose = meeting.leads && !isReady;
  /** @type {(seat: number, name: string, isSet: boolean, ...more: ComponentChild[]) => ComponentChild} */
  const card = (seat, name, isSet, ...more) =>
    h(
      "div",
      { class: `card ${seat ? "second" : "first"}` },
      h("h2", {}, name),
      h(
        "p",
        { class: `standing ${isSet ? "done" : ""}`, role: "status" },
        t(isSet ? "lobby.isReady" : "lobby.isHere"),
      ),
      ...more,
      canPropose
        ? handicapField(t, offer.shares[seat], (share) =>
            propose({
              ...offer,
              shares: seat ? [offer.shares[0], share] : [share, offer.shares[1]],
            }),
          )
        : offer.shares[seat] < 100 && h("p", {}, shareName(t, offer.shares[seat])),
    );
  const pair = h(
    "div",
    { class: "pair", onFocusIn: linger },
    card(
      0,
      player.name || t("match.you"),
      isReady,
      !isReady && nameField(t, player.name, t("lobby.optional"), rename),
    ),
    card(1, friend?.name || t("match.friend"), isFriendReady),
  );
  const length = canPropose
    ? lengthChips(t, offer.firstTo, (firstTo) => (linger(), propose({ ...offer, firstTo })))
    : h("p", { class: "standing" }, t("match.firstTo", { count: offer.firstTo }));
  return [pair, length, !meeting.leads && h("small", {}, t("lobby.hostChooses"))];
}

/** The friend may never have played. @type {(data: Data, actions: Actions) => ComponentChild} */
function controlsNote({ t, settings, device }, { useTouch }) {
  if (device !== "touch") return legend(t, device, settings[device]);
  const gestures = GESTURES.map((gesture) => h("span", {}, t(`primer.${gesture}`)));
  return [
    chips(
      t("setting.touch"),
      /** @type {const} */ (["gestures", "buttons"]),
      settings.touch,
      (it) => t(`value.${it}`),
      useTouch,
    ),
    settings.touch === "gestures" && h("p", { class: "legend" }, gestures),
  ];
}
