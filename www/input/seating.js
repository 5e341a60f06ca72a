// Shares one keyboard and the gamepads between two players.

/** @import { Bindings } from "./bindings.js" */

/** A gamepad's index, or the seat's own side of the keyboard. @typedef {number | "keys"} SeatDevice */
/** @typedef {{ keys: Partial<Bindings>, buttons: Bindings }} SeatBindings */
/** @typedef {ReturnType<typeof seatingOf>} Seating */

/**
 * A seat's keys work even if it joined with a pad, so that a player can go on when a battery dies.
 * @param {SeatDevice[]} devices
 * @param {SeatBindings[]} seats
 * @param {Bindings} usual
 */
export function seatingOf(devices, seats, { pause, mute }) {
  return {
    keys: [{ ...seats[0].keys, pause, mute }, seats[1].keys],
    buttons: seats.map(({ buttons }) => buttons),
    /** A pad that is plugged in again may have a new index. @param {Gamepad} pad */
    seatOf: ({ index }) => Number(index !== devices[0] && typeof devices[1] === "number"),
  };
}
