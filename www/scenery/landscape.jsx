// Draws a scene, in steps, as if it too were built of blocks.

import { LOOKS, OUTLINES } from "./scenes.js";

export { default as landscapeCss } from "./landscape.css";

/** @import { Scene } from "./ambience.js" */
/** @import { Ridge } from "./scenes.js" */

const WIDTH = 320;
const HEIGHT = 200;
const BLOCK = 2;
const MOTES = 36;

/** The same scatter every time, from 0 to 1. @param {number} n */
export const scatter = (n) => Math.abs(Math.sin(n * 12.9898 + 1) * 43758.5453) % 1;

const COLUMNS = Array.from({ length: WIDTH / BLOCK }, (_, column) => column * BLOCK);

/** @param {{ ridge: Ridge, place: number }} props */
function RidgeShape({ ridge: { outline, foot, height, colour, cap, fall }, place }) {
  const riseAt = (/** @type {number} */ x) => OUTLINES[outline](x + 1000 + 67 * place);
  const topAt = (/** @type {number} */ x) =>
    foot - BLOCK * Math.round((height * riseAt(x)) / BLOCK);
  const shape = (/** @type {(x: number) => number} */ sink) =>
    `M0 ${HEIGHT}${COLUMNS.map((x) => `V${topAt(x) + sink(x)}h${BLOCK}`).join("")}V${HEIGHT}z`;
  // Snow lies deep on a summit, and any other cap is an edge.
  const capAt = (/** @type {number} */ x) =>
    outline === "peaks"
      ? BLOCK * Math.round(Math.max(0, riseAt(x) - 0.45) * (12 + 6 * scatter(x)))
      : 1;
  const isCrest = (/** @type {number} */ x) =>
    riseAt(x) > 0.7 && riseAt(x - 14) > 0.7 && riseAt(x - 20) <= 0.7;
  const streaks = COLUMNS.filter(isCrest).map((x) => `M${x + 1} ${topAt(x)}V${HEIGHT}`);
  return (
    <>
      {cap && <path d={shape(() => 0)} fill={cap} />}
      <path d={shape(cap ? capAt : () => 0)} fill={colour} />
      {fall &&
        streaks.map((d, n) => (
          <path
            d={d}
            stroke={fall}
            stroke-width={BLOCK}
            stroke-dasharray={`${9 + 8 * scatter(n)} 2`}
            opacity={0.8}
          />
        ))}
    </>
  );
}

/** A curtain of light, as upright bars that fade toward their tops. @param {{ colour: string, place: number }} props */
function Ribbon({ colour, place }) {
  const hem = (/** @type {number} */ x) => 52 + 30 * place + 34 * OUTLINES.hills(x + 90 * place);
  const bars = (/** @type {number} */ length) =>
    COLUMNS.map(
      (x) =>
        `M${x} ${Math.round(hem(x))}h${BLOCK}v${-length * (0.6 + scatter(x) * 0.5)}h${-BLOCK}z`,
    );
  return [4, 10, 18, 30, 46].map((length) => (
    <path d={bars(length).join("")} fill={colour} opacity={0.13} />
  ));
}

/** The scatter is drawn four times, two by two, so that the sheet can slide round without a seam. @param {{ colour: string }} props */
function Motes({ colour }) {
  const dots = Array.from({ length: 4 * MOTES }, (_, n) => {
    const mote = n >> 2;
    const across = n & 1;
    const down = (n >> 1) & 1;
    const size = 1.5 + (mote % 3);
    const [x, y] = [scatter(mote) + across, scatter(mote + 500) + down].map((it) => `${50 * it}%`);
    return (
      <rect
        x={x}
        y={y}
        width={size}
        height={size}
        rx={1}
        opacity={0.35 + 0.55 * scatter(mote + 900)}
      />
    );
  });
  return (
    <svg class="motes" fill={colour}>
      {dots}
    </svg>
  );
}

/** @param {{ scene: Scene }} props */
export function Landscape({ scene }) {
  const { sky, light, ridges, motes, ribbons = [] } = LOOKS[scene];
  const [way, colour] = motes;
  const style = {
    "--sky": sky.join(),
    "--zenith": sky[0],
    "--light": light[0],
    "--light-top": `${light[1]}%`,
  };
  return (
    <div class={`landscape ${way}`} data-scene={scene} style={style} aria-hidden="true">
      <i />
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="xMidYMax slice"
        shape-rendering="crispEdges"
      >
        {ribbons.map((colour, place) => (
          <Ribbon colour={colour} place={place} />
        ))}
        {ridges.map((ridge, place) => (
          <RidgeShape ridge={ridge} place={place} />
        ))}
      </svg>
      <Motes colour={colour} />
    </div>
  );
}
