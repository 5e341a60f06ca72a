// The seats of two players at one device. Each joins by pressing a key or a button of their own.

import { NAME_OF } from "../../input/names.js";
import { Icon, Row, WithKey } from "../../ui/widgets.jsx";
import { BindingRows } from "../common/bindings.jsx";
import { handlingFields } from "../common/handling.jsx";
import { panel } from "../common/panel.jsx";
import css from "../common/players.css";
import { handicapField, legend, lengthChips, nameField, rulesChips } from "../common/players.jsx";
import settingsCss from "../settings/settings.css";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Control } from "../../input/bindings.js" */
/** @import { SeatDevice } from "../../input/seating.js" */
/** @import { Settings, Values } from "../../store/settings.js" */
/** @import { BindingActions } from "../common/bindings.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {Settings["seats"][number]} Seat */

/**
 * @param {{ t: Words, seats: Seat[], devices: (SeatDevice | undefined)[], family: Values["family"], firstTo: number, isTouch: boolean }} data
 * @param {object} actions
 * @param {(index: number, device?: SeatDevice) => unknown} actions.sit
 * @param {(index: number, changes: object) => unknown} actions.change
 * @param {(index: number) => unknown} actions.tune
 * @param {(firstTo: number) => unknown} actions.setLength
 * @param {(family: Values["family"]) => unknown} actions.chooseFamily
 * @param {Act} actions.start
 * @param {Act} actions.back
 */
export function localScreen({ t, seats, devices, family, firstTo, isTouch }, actions) {
  const cards = seats.map((seat, index) => {
    const device = devices[index];
    const usual = t("seat.player", { place: index + 1 });
    const kind = typeof device === "number" ? "buttons" : "keys";
    const key = NAME_OF.keys(t, seat.keys.hardDrop?.[0]);
    const standing = device === undefined ? t("local.join", { key }) : t(`local.${kind}`);
    return (
      <div class={`card ${index ? "second" : "first"}`} role="group" aria-label={usual}>
        <h2>{seat.name || usual}</h2>
        <p class={`standing ${device === undefined ? "" : "done"}`} role="status">
          {standing}
        </p>
        {legend(t, kind, seat[kind])}
        {nameField(t, seat.name, usual, (name) => actions.change(index, { name }))}
        {handicapField(t, seat.attack, (attack) => actions.change(index, { attack }))}
        <Row>
          {device === undefined ? (
            <button onClick={() => actions.sit(index, "keys")}>{t("local.sit")}</button>
          ) : (
            <button onClick={() => actions.sit(index)}>{t("local.stand")}</button>
          )}
          <button onClick={() => actions.tune(index)}>{t("local.tune")}</button>
        </Row>
      </div>
    );
  });
  return panel(t, "local", actions.back, {
    css,
    content: (
      <>
        {isTouch && <p>{t("local.noTouch")}</p>}
        <div class="pair">{cards}</div>
        {rulesChips(t, family, actions.chooseFamily)}
        {lengthChips(t, firstTo, actions.setLength)}
      </>
    ),
    foot: (
      <button class="primary" aria-disabled={devices.includes(undefined)} onClick={actions.start}>
        <Icon name="play" />
        <WithKey name={t("key.Enter")}>{t("local.start")}</WithKey>
      </button>
    ),
  });
}

/**
 * One seat's own controls and handling.
 * @param {{ t: Words, name: string, seat: Seat, device: "keys" | "buttons" }} data
 * @param {BindingActions & { change(changes: object): unknown, back: Act }} actions
 */
export function seatScreen({ t, name, seat, device }, actions) {
  const controls = /** @type {Control[]} */ (Object.keys(seat.keys));
  return panel(t, "seat", actions.back, {
    css: settingsCss,
    title: t("seat.title", { name }),
    content: (
      <>
        <div>
          <BindingRows
            t={t}
            device={device}
            bindings={seat[device]}
            controls={controls}
            actions={actions}
          />
        </div>
        <div>{handlingFields(t, seat.handling, actions)}</div>
      </>
    ),
  });
}
