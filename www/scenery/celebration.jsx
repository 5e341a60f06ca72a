// The reward for a deed, which grows with it. The canvas flares the rows, and all else is here.

import { scatter } from "./landscape.jsx";

/** @import { Lock } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */

const INKS = ["i", "j", "l", "o", "s", "t", "z"];
const SIZES = /** @type {const} */ (["single", "double", "triple", "fourfall"]);

/** Each spray is one layer, whose shadows are four more shards. @param {{ count: number, salt: number }} props */
const Sprays = ({ count, salt }) =>
  Array.from({ length: count }, (_, n) => {
    const side = count > 1 ? (2 * n) / (count - 1) - 1 : 0;
    const style = {
      "--from": side * 0.35,
      "--across": side * (5 + 3 * scatter(n + salt)),
      "--up": 3 + 7 * scatter(n + salt + 50) * (1.2 - Math.abs(side) * 0.6),
      "--turn": `${400 * scatter(n + salt + 99) - 200}deg`,
      "--first": `var(--${INKS[(n + salt) % 7]})`,
      "--second": `var(--${INKS[(n + salt + 3) % 7]})`,
    };
    return <i class="spray" style={style} />;
  });

/** @param {{ t: Words, lock: Lock }} props */
export function Celebration({ t, lock: { kind, cells, clear, points, timeMs } }) {
  const { lines, spin, backToBack, perfect, combo } = clear;
  const isGreat = lines >= 4 || spin !== "none" || perfect;
  const sprays = perfect
    ? 14
    : isGreat && lines
      ? 10
      : Math.min(8, 2 * Math.max(0, lines - 1) + combo);
  const middle = (/** @type {0 | 1} */ axis) =>
    cells.reduce((sum, cell) => sum + cell[axis], 2) / 4;
  const style = {
    "--x": middle(0),
    "--y": middle(1),
    "--tile": `var(--${perfect ? "o" : kind.toLowerCase()})`,
  };
  const spinName = spin !== "none" && t(spin === "mini" ? "canvas.miniSpin" : "canvas.spin");
  const size = lines > 0 && t(`canvas.${SIZES[Math.min(lines, 4) - 1]}`);
  const [before, name] = perfect ? [size, t("canvas.perfectClear")] : [false, spinName || size];
  const notes = [
    backToBack && t("canvas.backToBack"),
    combo > 0 && t("canvas.combo", { 0: combo }),
    before,
  ];
  return (
    <div class="celebration" style={style}>
      {isGreat && lines > 0 && (
        <>
          <i class="beam" />
          <i class="glow" />
          <i class="wave" />
          <i class="wave late" />
        </>
      )}
      <Sprays count={sprays} salt={timeMs % 1000} />
      {isGreat && (
        <div class="deed" style={{ "--letters": String(name).length }}>
          <small>{notes.filter(Boolean).join(" · ")}</small>
          <b>{name}</b>
          <span>
            {[spinName && !perfect && size, t("canvas.points", { 0: points })]
              .filter(Boolean)
              .join(" ")}
          </span>
        </div>
      )}
    </div>
  );
}

export const Confetti = () => (
  <div class="shower">
    <Sprays count={18} salt={1} />
  </div>
);
