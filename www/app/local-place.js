// Joins the seats of two at one device to the devices that take them, and to their settings.

import { cleanName } from "../core/names.js";
import { controlOf, codeOf } from "../input/bindings.js";
import { NAME_OF } from "../input/names.js";
import { PAD } from "../input/pad-codes.js";
import { localScreen, seatScreen } from "../screens/local/local.jsx";

/** @import { Control } from "../input/bindings.js" */
/** @import { SeatDevice } from "../input/seating.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Parts } from "./mount.js" */
/** @import { Visit } from "./places.js" */

/** @type {(visit: Visit) => View} */
export function localView({ parts, go, back }) {
  const { t, settings, screens, messages } = parts;
  /** @type {(SeatDevice | undefined)[]} */
  const devices = [undefined, undefined];
  /** @type {(place: number, device?: SeatDevice) => true} */
  const sit = (place, device) => {
    devices[place] = device;
    screens.refresh();
    return true;
  };

  function start() {
    const [first, second] = devices;
    if (first === undefined || second === undefined) return messages.tell(t("local.notYet"));
    const [{ mode, options, terms }, seats] = [settings.planOf("versus"), settings.seats];
    const names = { name: nameOf(parts, 0), opponentName: nameOf(parts, 1) };
    const shares = { attack: seats[0].attack, opponentAttack: seats[1].attack };
    const all = { ...terms, ...names, ...shares };
    return go.retry({
      mode,
      options,
      opponent: "local",
      terms: all,
      devices: [first, second],
      countdown: true,
    });
  }

  /** @type {Parameters<typeof localScreen>[1]} */
  const actions = {
    sit,
    start,
    back,
    change: (place, changes) => changeSeat(parts, place, changes),
    setLength: (firstTo) => settings.change({ firstTo }),
    tune: (place) =>
      openSeat(parts, place, typeof devices[place] === "number" ? "buttons" : "keys"),
  };
  return () => ({
    ...localScreen(
      {
        t,
        seats: settings.seats,
        devices,
        firstTo: settings.current.firstTo,
        isTouch: parts.devices.inUse === "touch",
      },
      actions,
    ),
    takeKey(event) {
      if (/** @type {Element} */ (event.target).matches(":read-write, select")) return false;
      const place = settings.seats.findIndex(({ keys }) => controlOf(keys, codeOf(event)));
      return place >= 0 && devices[place] === undefined && sit(place, "keys");
    },
    takeButton: (pad, code) =>
      code !== PAD.b &&
      !devices.includes(pad) &&
      devices.includes(undefined) &&
      sit(devices.indexOf(undefined), pad),
  });
}

/** @type {(parts: Parts, place: number) => string} */
const nameOf = ({ t, settings }, place) =>
  cleanName(settings.seats[place].name) || t("seat.player", { place: place + 1 });

/** @type {(parts: Parts, place: number, changes: object) => void} */
const changeSeat = ({ settings }, place, changes) =>
  settings.change({ seats: { [place]: { ...settings.current.seats[place], ...changes } } });

/** @type {(parts: Parts, place: number, device: "keys" | "buttons") => void} */
function openSeat(parts, place, device) {
  const { t, settings, screens, messages, devices } = parts;
  /** @type {(seat: number, control: Control, codes: string[]) => void} */
  const set = (seat, control, codes) =>
    changeSeat(parts, seat, {
      [device]: { ...settings.current.seats[seat]?.[device], [control]: codes },
    });
  /** @type {(seat: number, control: Control, code: string) => string[]} */
  const without = (seat, control, code) =>
    settings.seats[seat][device][control]?.filter((other) => other !== code) ?? [];

  /** @type {Parameters<typeof seatScreen>[1]} */
  const actions = {
    bind(_, control, code) {
      // The two share a keyboard, but each has a whole pad.
      for (const seat of device === "keys" ? [0, 1] : [place]) {
        const from = controlOf(settings.seats[seat][device], code);
        if (!from || (seat === place && from === control)) continue;
        set(seat, from, without(seat, from, code));
        const whose = { name: nameOf(parts, seat), control: t(`control.${from}`) };
        messages.tell(t("local.taken", { key: NAME_OF[device](t, code), ...whose }));
      }
      set(place, control, [...without(place, control, code), code]);
    },
    unbind: (_, control, code) => set(place, control, without(place, control, code)),
    captureButton: (take) => {
      devices.gamepads.capture = take;
    },
    change: (changes) => changeSeat(parts, place, changes),
    tell: (message) => messages.tell(message),
    back: () => screens.close(view),
  };
  const view = () =>
    seatScreen({ t, name: nameOf(parts, place), seat: settings.seats[place], device }, actions);
  screens.push(view);
}
