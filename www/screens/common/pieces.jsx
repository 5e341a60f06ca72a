// Small pictures of the pieces, alone and in a queue.

import { Art } from "../../ui/art.jsx";

export { default as queueCss } from "./pieces.css";

/** @import { Kind } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

const QUEUE_SHOWN = 11;

/** Each piece as it spawns, in the text that `Art` draws. @type {Record<string, string>} */
export const PIECES = {
  I: "IIII",
  J: "J.. JJJ",
  L: "..L LLL",
  O: "OO OO",
  S: ".SS SS.",
  T: ".T. TTT",
  Z: "ZZ. .ZZ",
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(PIECES));

/** @type {(t: Words, position: { queue?: string, hold?: string }) => import("preact").ComponentChild} */
export function queueOf(t, { queue = "", hold }) {
  const label = t(hold ? "diagram.queueAndHold" : "diagram.queue", {
    queue: [...queue].join(" "),
    hold,
  });
  const pieces = [...queue.slice(0, QUEUE_SHOWN)].map((kind) => <Art text={PIECES[kind]} />);
  return (
    <div class="queue" {...(queue && { role: "img", "aria-label": label })}>
      {hold && (
        <span>
          <Art text={PIECES[hold]} />
        </span>
      )}
      {pieces}
    </div>
  );
}
