// Sets up a position to practise, and passes it on as a link or as fumen.

import { Tetris, ruleSet, wholeNumbers } from "../engine.js";
import { linkTo } from "../links.js";
import { TEXT, messageOf } from "../text.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { button, primary, row } from "../ui/widgets.js";
import { BoardGrid } from "./board-grid.js";
import { group, panel, toggle } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { Kind, Position } from "../../pkg/lean/fourfall.js" */
/** @import { App } from "../app.js" */

/** @type {Kind[]} */
const KINDS = ["I", "J", "L", "O", "S", "T", "Z"];

const loadFumen = () => import(/* webpackChunkName: "fumen" */ "./fumen.js");

/**
 * Offers the first page of a fumen as a practice game.
 * @param {App} app
 * @param {string} code
 */
export async function practiseFumen(app, code) {
  const [position] = (await loadFumen()).readFumen(code);
  const tetris = new Tetris({ mode: "practice" });
  try {
    tetris.edit(position);
    app.offer({ mode: "practice", options: {}, replay: tetris.replay() });
  } finally {
    tetris.free();
  }
}

/** @param {App} app */
export function editorScreen(app) {
  const { tetris } = /** @type {NonNullable<App["player"]>} */ (app.player);
  const state = tetris.state();
  const grid = new BoardGrid(state.width, state.height);
  const queue = h("input", { type: "text", autocapitalize: "characters", spellcheck: "false" });
  const holds = [undefined, ...KINDS];
  const hold = select(
    holds,
    undefined,
    (kind) => kind ?? WORDS.none,
    () => {},
  );

  const show = (/** @type {Position} */ position) => {
    grid.board = position.board ?? [];
    queue.value = position.queue ?? "";
    hold.selectedIndex = holds.indexOf(position.hold);
  };
  const shown = () => ({
    board: grid.board,
    queue: queue.value.toUpperCase().replace(/[\s,]/g, ""),
    hold: holds[hold.selectedIndex],
  });
  const before = {
    board: state.board,
    queue: (state.piece?.kind ?? "") + state.queue,
    hold: state.hold ?? undefined,
  };
  show(before);

  /** The form keeps what was typed when something is refused. @param {() => unknown} work */
  const attempt = (work) => async () => {
    try {
      await work();
    } catch (error) {
      app.screens.notify(messageOf(error));
    }
  };
  const apply = () => {
    const position = shown();
    const isChanged = JSON.stringify(position) !== JSON.stringify(before);
    // An untouched queue goes on with its bag.
    if (position.queue === before.queue && state.piece) position.queue = "";
    app.amend((game) => isChanged && game.edit(position));
  };
  const copyLink = () => app.screens.copy(linkTo(tetris.position(shown())));

  const brushes = ["X", ...KINDS].map((letter) =>
    h(
      "button",
      {
        "data-tile": letter,
        "aria-pressed": String(letter === grid.brush),
        onclick: () => pick(letter),
      },
      letter === "X" ? WORDS.grey : letter,
    ),
  );
  const pick = (/** @type {string} */ letter) => {
    grid.brush = letter;
    for (const brush of brushes) brush.ariaPressed = String(brush.dataset.tile === letter);
  };

  const levels = [undefined, ...wholeNumbers(ruleSet(state.rules).levels)];
  const speedName = (/** @type {number | undefined} */ level) =>
    level === undefined ? WORDS.off : `${TEXT.level} ${level}`;
  const speed = select(
    levels,
    tetris.stats().hasGravity ? state.level : undefined,
    speedName,
    (level) => tetris.practise(level),
  );

  return panel(app, "editor", WORDS.editor, [
    h(
      "div",
      { class: "easel" },
      grid.element,
      h(
        "div",
        {},
        ...brushes,
        button(WORDS.clear, () => (grid.board = [])),
      ),
    ),
    h(
      "div",
      {},
      field(WORDS.queue, queue),
      field(TEXT.controls.hold, hold),
      field(WORDS.custom.gravity, speed),
    ),
    field(
      WORDS.trainer,
      toggle(app.settings.trainer, (trainer) => app.change({ trainer })),
    ),
    primary(WORDS.apply, attempt(apply)),
    button(TEXT.copyLink, attempt(copyLink)),
    state.width === 10 && fumenGroup(app, attempt, show, shown),
  ]);
}

/**
 * @param {App} app
 * @param {(work: () => unknown) => () => unknown} attempt
 * @param {(position: Position) => void} show
 * @param {() => Position} shown
 */
function fumenGroup(app, attempt, show, shown) {
  const pasted = h("textarea", {
    rows: 2,
    "aria-label": WORDS.pasteFumen,
    placeholder: WORDS.pasteFumen,
  });
  const pager = h("div");
  const load = async () => {
    const pages = (await loadFumen()).readFumen(pasted.value);
    const numbers = wholeNumbers({ min: 1, max: pages.length });
    show(pages[0]);
    pager.replaceChildren(
      pages.length > 1
        ? field(
            WORDS.page,
            select(numbers, 1, String, (page) => show(pages[page - 1])),
          )
        : "",
    );
    app.screens.notify(WORDS.fumenLoaded);
  };
  const copy = async () => app.screens.copy((await loadFumen()).writeFumen(shown()));
  return group(
    WORDS.fumen,
    pasted,
    row(button(WORDS.loadFumen, attempt(load)), button(WORDS.copyFumen, attempt(copy))),
    pager,
  );
}
