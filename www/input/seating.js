// Shares one keyboard and the gamepads between two players.

/** @import { Bindings } from "./bindings.js" */

/** A gamepad's index, or the seat's own side of the keyboard. @typedef {number | "keys"} SeatDevice */
/** @typedef {{ keys: Partial<Bindings>, buttons: Bindings }} SeatBindings */
/** @typedef {ReturnType<typeof seatingOf>} Seating */

/** Returns a function that picks each seat's pad from those that are connected. @type {(devices: SeatDevice[]) => (pads: Gamepad[]) => (Gamepad | undefined)[]} */
export function padPicker(devices) {
  /** Each seat's model of pad, as first seen. @type {(string | undefined)[]} */
  const models = [];

  // A pad that is plugged in again may have a new index, and is then known by its model.
  return (pads) => {
    const unmoved = devices.map((device, seat) => {
      const pad = pads.find(({ index }) => index === device);
      models[seat] ??= pad?.id;
      return pad?.id === models[seat] ? pad : undefined;
    });
    const spare = new Set(pads.filter((pad) => !unmoved.includes(pad)));
    return unmoved.map((pad, seat) => {
      if (pad || devices[seat] === "keys") return pad;
      const moved = [...spare].find(({ id }) => id === (models[seat] ?? id));
      if (moved) spare.delete(moved);
      return moved;
    });
  };
}

/**
 * A seat's keys work even if it joined with a pad, so that a player can go on when a battery dies.
 * @param {ReturnType<typeof padPicker>} padsOf
 * @param {SeatBindings[]} seats
 * @param {Bindings} usual
 */
export function seatingOf(padsOf, seats, { pause, mute }) {
  return {
    keys: [{ ...seats[0].keys, pause, mute }, seats[1].keys],
    buttons: seats.map(({ buttons }) => buttons),
    padsOf,
  };
}
