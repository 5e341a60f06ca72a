// The six scenes, each a sky, a light and a few ridges. The picture is 320 wide and 200 high.

/** @import { Scene } from "./ambience.js" */

/**
 * @typedef {object} Ridge
 * @property {keyof typeof OUTLINES} outline
 * @property {number} foot Where its lowest point is, from the top.
 * @property {number} height
 * @property {string} colour
 * @property {string} [cap] The colour of its top edge, such as snow or foam.
 * @property {string} [fall] The colour of the water that falls from it.
 */

/**
 * @typedef {object} Look
 * @property {string[]} sky From the top down to the horizon.
 * @property {[colour: string, top: number]} light The sun or the moon, and its height as a percentage from the top.
 * @property {Ridge[]} ridges From the farthest.
 * @property {[way: "twinkle" | "fall" | "rise" | "drift", colour: string]} motes What lives in the air.
 * @property {string[]} [ribbons] Curtains of light.
 */

/** @type {(x: number, length: number) => number} */
const swell = (x, length) => 0.5 + 0.5 * Math.sin((2 * Math.PI * x) / length);
/** @type {(x: number, length: number) => number} */
const spike = (x, length) => 1 - Math.abs((((2 * x) / length) % 2) - 1);

/** The height of a ridge at x, from 0 to 1. @satisfies {Record<string, (x: number) => number>} */
export const OUTLINES = {
  hills: (x) => 0.6 * swell(x, 131) + 0.3 * swell(x, 53) + 0.1 * swell(x, 23),
  waves: (x) => swell(x, 31) * swell(x, 77),
  pines: (x) => spike(x, 18) * (0.4 + 0.3 * swell(x - (x % 18), 47)) + 0.3 * swell(x, 149),
  cliffs: (x) => Math.min(1, 1.9 * swell(x, 97) ** 2) * (0.75 + 0.25 * swell(x, 211)),
  mesas: (x) =>
    Math.min(1, 0.25 * swell(x, 71) + 9 * Math.max(0, swell(x, 71) - 0.62)) *
    (0.7 + 0.3 * Math.round(swell(x, 142))),
  peaks: (x) => 0.72 * spike(x, 94) + 0.28 * spike(x, 37),
};

/** @type {Record<Scene, Look>} */
export const LOOKS = {
  shore: {
    sky: ["#1d2064", "#6b3590", "#d8608c", "#ffb574"],
    light: ["#ffe9b0", 47],
    ridges: [
      { outline: "hills", foot: 132, height: 26, colour: "#824a99" },
      { outline: "waves", foot: 134, height: 2, colour: "#5a46a6", cap: "#c98fb0" },
      { outline: "waves", foot: 148, height: 4, colour: "#42358c", cap: "#7d62b8" },
      { outline: "hills", foot: 180, height: 24, colour: "#302464" },
      { outline: "hills", foot: 200, height: 18, colour: "#1d1746" },
    ],
    motes: ["twinkle", "#fff"],
  },
  forest: {
    sky: ["#051c30", "#0b4653", "#2a8f78", "#c2e8a4"],
    light: ["#eaffdc", 30],
    ridges: [
      { outline: "hills", foot: 122, height: 24, colour: "#3f9c7c" },
      { outline: "pines", foot: 142, height: 36, colour: "#1f7464" },
      { outline: "pines", foot: 170, height: 44, colour: "#11504c" },
      { outline: "pines", foot: 204, height: 48, colour: "#082e34" },
    ],
    motes: ["rise", "#e9ff8a"],
  },
  falls: {
    sky: ["#0e1f58", "#1f58aa", "#4fb4e0", "#d2f4ff"],
    light: ["#f2fdff", 24],
    ridges: [
      {
        outline: "cliffs",
        foot: 132,
        height: 54,
        colour: "#4a8fc4",
        cap: "#8fe0c0",
        fall: "#e6fbff",
      },
      {
        outline: "cliffs",
        foot: 170,
        height: 52,
        colour: "#24588f",
        cap: "#4cbf9a",
        fall: "#9fe4ff",
      },
      { outline: "waves", foot: 176, height: 4, colour: "#1a6fae", cap: "#d2f4ff" },
      { outline: "hills", foot: 202, height: 16, colour: "#0e2a58" },
    ],
    motes: ["rise", "#dff8ff"],
  },
  canyon: {
    sky: ["#26103e", "#80294c", "#e0683a", "#ffd27a"],
    light: ["#fff0b8", 42],
    ridges: [
      { outline: "mesas", foot: 130, height: 30, colour: "#cf6444", cap: "#f59a5c" },
      { outline: "mesas", foot: 162, height: 46, colour: "#96394a", cap: "#cf6444" },
      { outline: "mesas", foot: 198, height: 48, colour: "#54203f", cap: "#80294c" },
      { outline: "hills", foot: 204, height: 12, colour: "#2c1230" },
    ],
    motes: ["drift", "#ffd9a0"],
  },
  peaks: {
    sky: ["#060b33", "#1a2d86", "#5578d6", "#c6d6ff"],
    light: ["#f4f7ff", 22],
    ridges: [
      { outline: "peaks", foot: 140, height: 64, colour: "#6f8ce0", cap: "#f0f4ff" },
      { outline: "peaks", foot: 172, height: 56, colour: "#3a52aa", cap: "#b4c6fa" },
      { outline: "pines", foot: 204, height: 34, colour: "#16215c" },
    ],
    motes: ["fall", "#fff"],
  },
  aurora: {
    sky: ["#03051a", "#091238", "#112c56", "#1f6474"],
    light: ["#dfe6ff", 14],
    ribbons: ["#c07bff", "#4df0b8"],
    ridges: [
      { outline: "peaks", foot: 156, height: 36, colour: "#14385a", cap: "#4fa8b0" },
      { outline: "waves", foot: 160, height: 2, colour: "#12506a", cap: "#4df0b8" },
      { outline: "pines", foot: 204, height: 36, colour: "#050c24" },
    ],
    motes: ["twinkle", "#fff"],
  },
};
