// Joins the seats of two at one device to the devices that take them, and to their settings.

import { cleanName } from "../core/names.js";
import { controlOf, codeOf } from "../input/bindings.js";
import { NAME_OF } from "../input/names.js";
import { PAD } from "../input/pad-codes.js";
import { localScreen, seatScreen } from "../screens/local/local.jsx";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Control } from "../input/bindings.js" */
/** @import { SeatDevice } from "../input/seating.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(visit: Visit) => View} */
export function localView(visit) {
  const { t, settings, screens, messages, go, back } = visit;
  /** @type {(SeatDevice | undefined)[]} */
  const devices = [undefined, undefined];
  /** @type {(seat: number, device?: SeatDevice) => true} */
  const sit = (seat, device) => {
    devices[seat] = device;
    screens.refresh();
    return true;
  };

  function start() {
    const [first, second] = devices;
    if (first === undefined || second === undefined) return messages.tell(t("local.notYet"));
    const seats = settings.seats.map(({ attack }, seat) => ({ name: nameOf(visit, seat), attack }));
    const setup = { ...settings.planOf("versus").setup, seats };
    return go({ name: "game", plan: { setup, devices: [first, second], countdown: true } });
  }

  /** @type {Parameters<typeof localScreen>[1]} */
  const actions = {
    sit,
    start,
    back,
    change: (seat, changes) => changeSeat(visit, seat, changes),
    setLength: (firstTo) => settings.change({ firstTo }),
    chooseFamily: (family) => settings.chooseFamily("versus", family),
    tune: (seat) =>
      go({ name: "seat", seat, device: typeof devices[seat] === "number" ? "buttons" : "keys" }),
  };
  return () => ({
    ...localScreen(
      {
        t,
        seats: settings.seats,
        devices,
        family: settings.familyOf("versus"),
        firstTo: settings.current.firstTo,
        isTouch: visit.devices.inUse === "touch",
      },
      actions,
    ),
    takeKey(event) {
      const target = /** @type {Element} */ (event.target);
      if (event.key === "Enter" && !event.isComposing && target.matches("input")) {
        start();
        return true;
      }
      if (target.matches(":read-write, select")) return false;
      const seat = settings.seats.findIndex(({ keys }) => controlOf(keys, codeOf(event)));
      return seat >= 0 && devices[seat] === undefined && sit(seat, "keys");
    },
    takeButton: (pad, code) =>
      code !== PAD.b &&
      !devices.includes(pad) &&
      devices.includes(undefined) &&
      sit(devices.indexOf(undefined), pad),
  });
}

/** @type {(visit: Visit, seat: number) => string} */
const nameOf = ({ t, settings }, seat) =>
  cleanName(settings.seats[seat].name) || t("seat.player", { place: seat + 1 });

/** @type {(visit: Visit, seat: number, changes: object) => void} */
const changeSeat = ({ settings }, seat, changes) =>
  settings.change({ seats: { [seat]: { ...settings.current.seats[seat], ...changes } } });

/** @type {(place: PlaceNamed<"seat">, visit: Visit) => View} */
export function seatView({ seat: own, device }, visit) {
  const { t, settings, messages, devices, back } = visit;
  /** @type {(seat: number, control: Control, codes: string[]) => void} */
  const set = (seat, control, codes) =>
    changeSeat(visit, seat, {
      [device]: { ...settings.current.seats[seat]?.[device], [control]: codes },
    });
  /** @type {(seat: number, control: Control, code: string) => string[]} */
  const without = (seat, control, code) =>
    settings.seats[seat][device][control]?.filter((other) => other !== code) ?? [];

  /** @type {Parameters<typeof seatScreen>[1]} */
  const actions = {
    bind(_, control, code) {
      // A key can clash with either seat's, as they share the keyboard. A button only clashes on its own pad.
      for (const seat of device === "keys" ? [0, 1] : [own]) {
        const from = controlOf(settings.seats[seat][device], code);
        if (!from || (seat === own && from === control)) continue;
        set(seat, from, without(seat, from, code));
        const whose = { name: nameOf(visit, seat), control: t(`control.${from}`) };
        messages.tell(t("local.taken", { key: NAME_OF[device](t, code), ...whose }));
      }
      set(own, control, [...without(own, control, code), code]);
    },
    unbind: (_, control, code) => set(own, control, without(own, control, code)),
    captureButton: (take) => {
      devices.gamepads.capture = take;
    },
    change: (changes) => changeSeat(visit, own, changes),
    tell: (message) => messages.tell(message),
    back,
  };
  return () =>
    seatScreen({ t, name: nameOf(visit, own), seat: settings.seats[own], device }, actions);
}
