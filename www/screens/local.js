// Two at one device take their seats, each by a press of what they will play with.

import { h } from "preact";
import { NAME_OF } from "../input/names.js";
import { button, icon, row, withKey } from "../ui/widgets.js";
import { BindingRows } from "./bindings.js";
import { handlingFields } from "./handling.js";
import { panel } from "./panel.js";
import css from "./players.css";
import { handicapField, legend, lengthChips, nameField } from "./players.js";
import settingsCss from "./settings.css";

/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */
/** @import { SeatDevice } from "../input/seating.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { BindingActions } from "./bindings.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {Settings["seats"][number]} Seat */

/**
 * @param {{ t: Words, seats: Seat[], devices: (SeatDevice | undefined)[], firstTo: number, isTouch: boolean }} data
 * @param {object} actions
 * @param {(place: number, device?: SeatDevice) => unknown} actions.sit
 * @param {(place: number, changes: object) => unknown} actions.change
 * @param {(place: number) => unknown} actions.tune
 * @param {(firstTo: number) => unknown} actions.setLength
 * @param {Act} actions.start
 * @param {Act} actions.back
 */
export function localScreen({ t, seats, devices, firstTo, isTouch }, actions) {
  const cards = seats.map((seat, place) => {
    const device = devices[place];
    const usual = t("seat.player", { place: place + 1 });
    const kind = typeof device === "number" ? "buttons" : "keys";
    const key = NAME_OF.keys(t, seat.keys.hardDrop?.[0]);
    const standing = device === undefined ? t("local.join", { key }) : t(`local.${kind}`);
    return h(
      "div",
      { class: `card ${place ? "second" : "first"}`, role: "group", "aria-label": usual },
      h("h2", {}, seat.name || usual),
      h("p", { class: `standing ${device === undefined ? "" : "done"}`, role: "status" }, standing),
      legend(t, kind, seat[kind]),
      nameField(t, seat.name, usual, (name) => actions.change(place, { name })),
      handicapField(t, seat.attack, (attack) => actions.change(place, { attack })),
      row(
        device === undefined
          ? button(t("local.sit"), () => actions.sit(place, "keys"))
          : button(t("local.stand"), () => actions.sit(place)),
        button(t("local.tune"), () => actions.tune(place)),
      ),
    );
  });
  return panel(t, "local", actions.back, {
    css,
    content: [
      isTouch && h("p", {}, t("local.noTouch")),
      h("div", { class: "pair" }, cards),
      lengthChips(t, firstTo, actions.setLength),
    ],
    foot: button([icon("play"), withKey(t("local.start"), t("key.Enter"))], actions.start, {
      class: "primary",
      "aria-disabled": devices.includes(undefined),
    }),
  });
}

/**
 * One seat's own controls and handling.
 * @param {{ t: Words, name: string, seat: Seat, device: "keys" | "buttons" }} data
 * @param {BindingActions & { change(changes: object): unknown, back: Act }} actions
 */
export function seatScreen({ t, name, seat, device }, actions) {
  const controls = /** @type {Control[]} */ (Object.keys(seat.keys));
  const rows = h(BindingRows, { t, device, bindings: seat[device], controls, actions });
  return panel(t, "seat", actions.back, {
    css: settingsCss,
    title: t("seat.title", { name }),
    content: [h("div", {}, rows), h("div", {}, handlingFields(t, seat.handling, actions))],
  });
}
