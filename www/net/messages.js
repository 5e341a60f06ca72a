// What two pages say to each other, and the limits on it. Nothing that arrives is trusted.

import * as v from "valibot";
import { MATCH_RULES } from "../core/choices.js";
import { limitOf, protocol } from "../core/engine.js";
import { cleanName } from "../core/names.js";

const MOST_BYTES = 16_000;
/** A page sends 20 messages a second, and a bad connection can hold back ten seconds of them. */
const RATE = { perSecond: 60, burst: 600 };

/** @type {(limit: { min: number, max: number }) => v.GenericSchema<number>} */
const whole = ({ min, max }) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** A change to these raises the protocol's version, in src/versus/link.rs. */
function messageSchema() {
  const seed = whole(limitOf("seed"));
  // A player who could send nothing could never win.
  const share = whole({ ...limitOf("attack"), min: 1 });
  return v.variant("type", [
    // Every version must be able to read this one.
    v.object({
      type: v.literal("hello"),
      version: v.number(),
      isHost: v.boolean(),
      awaits: v.optional(seed),
    }),
    v.object({ type: v.literal("full") }),
    v.object({ type: v.literal("bye") }),
    v.object({
      type: v.literal("player"),
      name: v.pipe(v.string(), v.transform(cleanName)),
      srsPlus: v.boolean(),
    }),
    // The shares of attack are the sender's, and then the receiver's.
    v.object({
      type: v.literal("terms"),
      seed,
      rules: v.picklist(MATCH_RULES),
      firstTo: whole(limitOf("firstTo")),
      shares: v.pipe(v.array(share), v.length(2)),
    }),
    v.object({ type: v.literal("ready"), seed }),
    // The sender has heard that both are ready, so it is awake.
    v.object({ type: v.literal("go"), seed }),
    // The first asks to take a ready back, and the second allows it.
    v.object({ type: v.literal("wait"), seed }),
    v.object({ type: v.literal("waiting"), seed }),
    v.object({
      type: v.literal("stop"),
      isOwnFault: v.boolean(),
      cause: v.picklist(protocol().causes),
    }),
  ]);
}

/** @typedef {v.InferOutput<ReturnType<typeof messageSchema>>} Message */
/** @typedef {{ type: "tape", bytes: Uint8Array } | { type: "fault", cause: "flood" | "invalid" }} Other */

/** Reads what one peer sends. A tape is bytes, and all else is JSON. */
export class Reader {
  #allowance = RATE.burst;
  #lastTime = 0;
  #schema = v.pipe(v.string(), v.parseJson(), messageSchema());

  /** @type {(data: unknown, time: number) => Message | Other} */
  read(data, time) {
    const earned = ((time - this.#lastTime) * RATE.perSecond) / 1000;
    this.#allowance = Math.min(RATE.burst, this.#allowance + earned) - 1;
    this.#lastTime = time;
    if (this.#allowance < 0 || Object(data).length > MOST_BYTES)
      return { type: "fault", cause: "flood" };
    if (data instanceof Uint8Array) return { type: "tape", bytes: data };
    const { success, output } = v.safeParse(this.#schema, data);
    return success ? output : { type: "fault", cause: "invalid" };
  }
}
