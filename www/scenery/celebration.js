// The reward for a deed, which grows with it. The canvas flares the rows, and all else is here.
//
// Its elements are made once, and only their transforms and opacity move, which the compositor does
// by itself. Lengths are in ems, and an em is a cell.

import { restart } from "../core/animation.js";
import { box } from "../ui/frame.js";
import { scatter } from "./landscape.jsx";

/** @import { Lock } from "../../pkg/page.js" */
/** @import { Words } from "../i18n/words.js" */

const INKS = ["i", "j", "l", "o", "s", "t", "z"];
const SIZES = /** @type {const} */ (["single", "double", "triple", "fourfall"]);
const SPRAYS = 6;
const QUICK_START = "cubic-bezier(0.1, 0.7, 0.4, 1)";

/** Each spray is one layer, whose shadows are six more shards. @param {number} count */
const newSprays = (count) =>
  Array.from({ length: count }, (_, place) => {
    const spray = box("spray");
    spray.style.setProperty("--first", `var(--${INKS[place % 7]})`);
    spray.style.setProperty("--second", `var(--${INKS[(place + 3) % 7]})`);
    spray.style.setProperty("--third", `var(--${INKS[(place + 5) % 7]})`);
    return spray;
  });

/** Fans the sprays out and up, and lets them fall. @type {(sprays: HTMLElement[], salt: number, timing: KeyframeAnimationOptions) => void} */
function throwSprays(sprays, salt, timing) {
  for (const [place, spray] of sprays.entries()) {
    const side = (2 * place + 1) / sprays.length - 1;
    const across = side * (8 + 2 * scatter(place + salt));
    const up = 3 + 7 * scatter(place + salt + 50) * (1.2 - 0.6 * Math.abs(side));
    const turn = 300 * scatter(place + salt + 99) - 150;
    /** @type {(x: number, y: number, turned: number, size: number) => string} */
    const at = (x, y, turned, size) =>
      `translate(${x}em, ${-y}em) rotate(${turned}deg) scale(${size})`;
    const flight = [
      { opacity: 1, transform: at(3.5 * side, 0, 0, 0.4), easing: QUICK_START },
      { opacity: 1, transform: at(0.85 * across, up, 0.6 * turn, 1.1), easing: "ease-in" },
      { opacity: 0, transform: at(across, up - 3, turn, 1.3) },
    ];
    restart(spray, flight, timing);
  }
}

/** @param {Lock["clear"]} clear */
const isGreat = ({ lines, spin, perfect, surge }) =>
  lines >= 4 || spin !== "none" || perfect || surge > 0;

export class Celebration {
  #beam = box("beam");
  #wave = box("wave");
  #sprays = newSprays(SPRAYS);
  #burst = box("burst", this.#beam, this.#wave, ...this.#sprays);
  #lines = ["notes", "name", "points"].map((name) => box(name));
  #deed = box("deed", ...this.#lines);
  #confetti = newSprays(2 * SPRAYS);
  #t;

  /**
   * @param {Pick<import("../ui/frame.js").Frame, "party" | "confetti">} frame
   * @param {Words} t
   */
  constructor({ party, confetti }, t) {
    this.#t = t;
    party.replaceChildren(this.#burst, this.#deed);
    confetti.replaceChildren(...this.#confetti);
  }

  /** @param {Lock} lock */
  burst({ kind, cells, clear, timeMs }) {
    const { lines, combo, perfect } = clear;
    if (!lines) return;
    const middle = (/** @type {0 | 1} */ axis) =>
      cells.reduce((sum, cell) => sum + cell[axis], 2) / 4;
    this.#burst.style.translate = `0 ${-middle(1)}em`;
    const count = isGreat(clear) ? SPRAYS : Math.min(SPRAYS, lines + combo - 1);
    throwSprays(this.#sprays.slice(0, count), timeMs % 1000, { duration: 1100 });
    if (!isGreat(clear)) return;
    const color = `var(--${perfect ? "o" : kind.toLowerCase()})`;
    for (const light of [this.#beam, this.#wave, this.#deed]) light.style.color = color;
    const column = `translateX(${middle(0)}em)`;
    const narrowing = { opacity: [0.8, 0], transform: [column, `${column} scaleX(0.2)`] };
    restart(this.#beam, narrowing, { duration: 500, easing: "ease-out" });
    const spreading = {
      opacity: [1, 1, 0],
      transform: ["scale(0.15)", `scale(${perfect ? 3 : 2})`],
    };
    restart(this.#wave, spreading, { duration: 900, easing: QUICK_START });
  }

  /** Names a great deed inside the well. @param {Lock} lock */
  name({ kind, clear, points }) {
    if (!isGreat(clear)) return;
    const t = this.#t;
    const { lines, spin, backToBack, perfect, combo, surge } = clear;
    const tSpin = t(spin === "mini" ? "canvas.miniSpin" : "canvas.spin");
    const spinName = spin !== "none" && (kind === "T" ? tSpin : t("canvas.pieceSpin", { 0: kind }));
    const size = lines > 0 && t(`canvas.${SIZES[Math.min(lines, 4) - 1]}`);
    const [name, ...rest] = [
      perfect && t("canvas.perfectClear"),
      surge > 0 && t("canvas.surge", { 0: surge }),
      spinName,
      size,
    ].filter(Boolean);
    const notes = [
      backToBack && t("canvas.backToBack"),
      combo > 0 && t("canvas.combo", { 0: combo }),
    ];
    const texts = [
      notes.filter(Boolean).join(" · "),
      name,
      [...rest, t("canvas.points", { 0: points })].join(" "),
    ];
    for (const [place, line] of this.#lines.entries()) line.textContent = String(texts[place]);
    this.#deed.classList.toggle("long", String(name).length > 8);
    const landed = "scale(1) rotate(-4deg)";
    const landing = [
      {
        opacity: 0,
        transform: "scale(0.4) rotate(-12deg)",
        easing: "cubic-bezier(0.2, 1.6, 0.4, 1)",
      },
      { opacity: 1, transform: landed, offset: 0.3 },
      { opacity: 1, transform: landed, offset: 0.85 },
      { opacity: 0, transform: landed },
    ];
    this.#deed.classList.add("showing");
    restart(this.#deed, landing, 1500).onfinish = () => this.#deed.classList.remove("showing");
  }

  /** It comes with the results, once they have faded in. */
  throwConfetti() {
    throwSprays(this.#confetti, 1, { duration: 1800, delay: 900 });
  }
}
