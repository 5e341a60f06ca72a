// The form in which a position is set up.

import { h } from "preact";
import { useState } from "preact/hooks";
import { wholeNumbers } from "../core/engine.js";
import { field, group, onEnter, pasteBox, select, tabs, toggle } from "../ui/forms.js";
import { button, primary, row } from "../ui/widgets.js";
import { authoringGroups } from "./authoring.js";
import { BoardGrid } from "./board-grid.js";
import css from "./editor.css";
import { panel } from "./panel.js";

/** @import { Kind } from "../../pkg/fourfall.js" */
/** @import { Authoring } from "../activities/play/authoring.js" */
/** @import { Draft } from "../activities/play/editor.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

/** @type {Kind[]} */
export const KINDS = ["I", "J", "L", "O", "S", "T", "Z"];
const FUMEN_WIDTH = 10;
const SECTIONS = /** @type {const} */ (["painting", "pieces", "sharing", "authoring"]);

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Draft} draft
 * @property {number} width
 * @property {number} height
 * @property {number[]} levels
 * @property {number} [level] With none, gravity is off.
 * @property {boolean} canHold
 * @property {boolean} hasTrainer
 * @property {boolean} trainer
 * @property {number} pages
 * @property {number} page
 * @property {Authoring["data"]} authoring
 */

/**
 * @typedef {Record<"clear" | "play" | "copyLink" | "copyFumen" | "back", Act> & Authoring["actions"] & {
 *   change(changes: Partial<Draft>): unknown,
 *   setLevel(level: number | undefined): unknown,
 *   setTrainer(isOn: boolean): unknown,
 *   loadFumen(code: string): unknown,
 *   turnTo(page: number): unknown,
 * }} Actions
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function editorScreen(data, actions) {
  const { t, draft } = data;
  const queue = h("input", {
    type: "text",
    autocapitalize: "characters",
    spellcheck: false,
    placeholder: "T,*p4",
    value: draft.queue,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
      actions.change({ queue: event.currentTarget.value }),
    onKeyDown: onEnter(actions.play),
  });
  const holds = select(
    [undefined, ...KINDS],
    draft.hold,
    (kind) => kind ?? t("editor.none"),
    (hold) => actions.change({ hold }),
  );
  const speedName = (/** @type {number | undefined} */ level) =>
    level === undefined ? t("value.off") : t("editor.level", { level });
  const sections = {
    painting: h(Easel, { data, actions }),
    pieces: [
      field(t("editor.queue"), queue),
      data.canHold && field(t("control.hold"), holds),
      field(
        t("custom.gravity"),
        select([undefined, ...data.levels], data.level, speedName, actions.setLevel),
      ),
      data.hasTrainer && field(t("editor.trainer"), toggle(data.trainer, actions.setTrainer)),
    ],
    sharing: data.width === FUMEN_WIDTH && fumenGroup(data, actions),
    authoring: data.width === FUMEN_WIDTH && authoringGroups(t, data.authoring, actions),
  };
  const link = data.authoring.aim
    ? button(t("editor.copyPuzzle"), actions.copyPuzzle)
    : button(t("copyLink"), actions.copyLink);
  return panel(t, "editor", actions.back, {
    css,
    content: [h(Sections, { t, sections })],
    foot: [primary(t, t("editor.apply"), actions.play), link],
  });
}

/**
 * A narrow screen shows one at a time, so that the board never has to be scrolled.
 * @param {{ t: Words, sections: Record<(typeof SECTIONS)[number], import("preact").ComponentChildren> }} props
 */
function Sections({ t, sections }) {
  const [shown, show] = useState(/** @type {(typeof SECTIONS)[number]} */ ("painting"));
  const names = SECTIONS.filter((name) => sections[name]);
  return [
    tabs(names, shown, (name) => t(`editor.${name}`), show),
    names.map((name) =>
      h("div", { class: `part ${name} ${name === shown ? "shown" : ""}` }, sections[name]),
    ),
  ];
}

/** @param {{ data: Data, actions: Actions }} props */
function Easel({ data: { t, draft, width, height }, actions }) {
  const [brush, pick] = useState("X");
  const brushes = ["X", ...KINDS].map((letter) =>
    button(letter === "X" ? t("editor.grey") : letter, () => pick(letter), {
      "data-tile": letter,
      "aria-pressed": letter === brush,
    }),
  );
  const change = (/** @type {string[]} */ board) => actions.change({ board });
  return h(
    "div",
    { class: "easel" },
    h(BoardGrid, { t, board: draft.board, width, height, brush, change }),
    h("div", { class: "brushes" }, brushes, button(t("editor.clear"), actions.clear)),
  );
}

/**
 * @param {Data} data
 * @param {Actions} actions
 */
function fumenGroup({ t, pages, page }, { loadFumen, copyFumen, turnTo }) {
  const [box, load] = pasteBox(t("editor.pasteFumen"), loadFumen);
  const numbers = wholeNumbers({ min: 0, max: pages - 1 });
  return group(
    t("editor.fumen"),
    box,
    row(button(t("editor.loadFumen"), load), button(t("editor.copyFumen"), copyFumen)),
    pages > 1 &&
      field(
        t("editor.page"),
        select(numbers, page, (page) => String(page + 1), turnTo),
      ),
  );
}
