// Sets up a position to practise, and passes it on as a link or as fumen.

import "../../i18n/later-words.js";
import {
  Action,
  Tetris,
  consume,
  dealPattern,
  freshSeed,
  ruleSet,
  wholeNumbers,
} from "../../core/engine.js";
import { loadChunk } from "../../core/chunks.js";
import { snapshotOf } from "../../core/games.js";
import { patternText } from "../../core/links.js";
import { queueIn } from "../../core/typed.js";
import { Refusal } from "../../i18n/words.js";
import { editorScreen } from "../../screens/editor/editor.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { Authoring } from "./authoring.js";

/** @import { Position } from "../../../pkg/page.js" */
/** @import { Draft } from "../../screens/editor/editor.jsx" */
/** @import { CoachKit, Coached } from "./coach.js" */

const loadFumen = () => loadChunk(import(/* webpackChunkName: "fumen" */ "../../core/fumen.js"));

export class Editor {
  /** What the form shows. @type {Draft} */
  #draft;
  /** What the game has. @type {Draft} */
  #applied;
  /** The drafts that undo and redo lead to. @type {Draft[]} */
  #earlier = [];
  /** @type {Draft[]} */
  #later = [];
  /** The pages of the last fumen that was loaded. @type {Position[]} */
  #pages = [];
  #page = 0;
  #refused = "";
  #authoring;
  #game;
  #kit;

  /**
   * @param {Coached} game
   * @param {CoachKit} kit
   * @param {AbortSignal} signal
   */
  constructor(game, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    const { t, screens, messages, settings } = kit;
    const share = sharing(kit);
    const { tetris, keeper } = game;
    const { board, hold, width, height, rules } = tetris.state();
    const queue =
      (tetris.turns() === keeper.plan.turns && keeper.plan.pattern) || tetris.upcoming();
    const { draft, isForPuzzle } = keeper.plan;
    // A puzzle's draft is its own. Any other form is the game as it stands.
    const left = draft?.choices.aim || draft?.at === placeOf(tetris) ? draft : undefined;
    this.#applied = { board, queue, hold: hold ?? undefined };
    this.#draft = left?.position ?? this.#applied;

    /** The form keeps what was typed when something is refused. @param {() => unknown} work */
    const attempt = async (work) => {
      messages.dismiss();
      try {
        await work();
      } catch (error) {
        messages.tell(t.error(error));
      }
    };
    /** @type {ConstructorParameters<typeof Authoring>[0]} */
    const source = {
      choices: left?.choices ?? { aim: isForPuzzle ? "lines" : undefined, lines: 1, height: 4 },
      draft: () => this.#draft,
      dealt: () => this.#dealt(this.#checked()),
      pattern: () => patternOf(this.#draft),
      keep: () => this.#keep(),
      attempt,
    };
    const authoring = new Authoring(source, kit, signal);
    this.#authoring = authoring;
    const actions = {
      ...authoring.actions,
      change: (/** @type {Partial<Draft>} */ changes) => this.#show({ ...this.#draft, ...changes }),
      clear: () => this.#replace({ ...this.#draft, board: [] }, t("editor.cleared")),
      setLevel: (/** @type {number | undefined} */ level) => {
        game.amend(() => tetris.practise(level));
        screens.refresh();
      },
      setTrainer: (/** @type {boolean} */ trainer) => {
        keeper.plan = { ...keeper.plan, trainer: undefined };
        settings.change({ trainer });
        screens.refresh();
      },
      play: () =>
        attempt(() => {
          this.#apply(this.#checked());
          keeper.plan = { ...keeper.plan, isForPuzzle: undefined };
          authoring.cancel();
          game.goOn();
        }),
      copyLink: () =>
        attempt(() =>
          share.link(
            tetris.position(this.#shared()),
            "replay",
            patternText(patternOf(this.#draft)),
          ),
        ),
      copyFumen: () =>
        attempt(async () => {
          const position = this.#shared();
          const pattern = patternOf(this.#draft);
          await share.text(loadFumen().then(({ writeFumen }) => writeFumen(position, pattern)));
        }),
      loadFumen: (/** @type {string} */ code) =>
        attempt(async () => {
          const pages = (await loadFumen()).readPages(code);
          this.#pages = pages.map(({ position, pattern }) => ({
            ...position,
            queue: pattern ?? position.queue,
          }));
          this.#page = 0;
          this.#replace(this.#pages[0], t("editor.fumenLoaded"));
          this.#checked();
        }),
      turnTo: (/** @type {number} */ page) => {
        this.#page = page;
        this.#show(this.#pages[page]);
      },
      back: () => {
        this.commit();
        authoring.cancel();
        if (keeper.plan.isForPuzzle) return kit.go({ name: "learn", chapter: "puzzles" });
        // A queue that would be lost is pointed out once.
        const fault = faultIn(this.#draft.queue);
        if (!fault || this.#refused === this.#draft.queue) return game.settle();
        this.#refused = this.#draft.queue;
        return messages.tell(t.error(fault));
      },
    };
    const form = {
      t,
      width,
      height,
      levels: wholeNumbers(ruleSet(rules).levels),
      canHold: tetris.allows(Action.Hold),
      hasTrainer: tetris.judgesFinesse(),
    };
    this.view = () => {
      const level = tetris.stats().hasGravity ? tetris.state().level : undefined;
      const pages = { pages: this.#pages.length, page: this.#page };
      const trainer = keeper.plan.trainer ?? settings.current.trainer;
      return editorScreen(
        { ...form, ...pages, draft: this.#draft, level, trainer, authoring: authoring.data },
        actions,
      );
    };
  }

  /** Keeps the painting even if the queue cannot be read. Undo takes it back, like any edit. A puzzle stays a draft. */
  commit() {
    if (this.#authoring.choices.aim) return;
    const { queue } = this.#draft;
    this.#apply({
      ...this.#draft,
      queue: faultIn(queue) ? this.#applied.queue : queueIn(queue).text,
    });
  }

  /** Takes back the last change of the form, or makes it again. @param {"undo" | "redo"} way */
  retrace(way) {
    const [from, to] = way === "undo" ? [this.#earlier, this.#later] : [this.#later, this.#earlier];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#draft);
    this.#put(draft);
  }

  /** @param {Position} position */
  #show({ board = [], queue = "", hold }) {
    this.#earlier.push(this.#draft);
    this.#later = [];
    this.#put({ board, queue, hold });
  }

  /** @param {Draft} draft */
  #put(draft) {
    this.#draft = draft;
    this.#keep();
    this.#kit.messages.dismiss();
    this.#kit.screens.refresh();
  }

  /** The form is saved with the game, so that it outlasts a reload, or a try of its puzzle. */
  #keep() {
    const { tetris, keeper } = this.#game;
    const draft = { at: placeOf(tetris), position: this.#draft, choices: this.#authoring.choices };
    keeper.plan = { ...keeper.plan, draft };
    this.#game.save();
  }

  /** @type {(position: Position, message: string) => void} */
  #replace(position, message) {
    this.#show(position);
    this.#kit.messages.offer(message, this.#kit.t("undo"), () => this.retrace("undo"));
  }

  /** The draft, unless it cannot be played. */
  #checked() {
    const position = { ...this.#draft, queue: queueIn(this.#draft.queue).text };
    const trial = Tetris.fromReplay(this.#game.tetris.position(this.#dealt(position)));
    const isUntouched = isSame(position, this.#applied);
    if (consume(trial, () => trial.state().status) === "lost" && !isUntouched)
      throw new Refusal("error.noRoom");
    return position;
  }

  /** The author's game takes the position too, so that both get the same pieces after its queue. */
  #shared() {
    const checked = this.#checked();
    const position = this.#dealt(checked);
    this.#apply(patternOf(checked) ? checked : position, true);
    return position;
  }

  /** A pattern stands for one of its queues, and an empty field for a new game's. @type {(position: Draft) => Draft} */
  #dealt({ queue, ...rest }) {
    if (patternOf({ queue })) return { ...rest, queue: dealPattern(queue, freshSeed()) };
    const fresh = () => Tetris.fromReplay(this.#game.tetris.position({}));
    return { ...rest, queue: queue || consume(fresh(), (tetris) => tetris.upcoming()) };
  }

  /** @param {Draft} position */
  #apply(position, isDealtAfresh = false) {
    if (isSame(position, this.#applied) && !isDealtAfresh) return;
    const { tetris, keeper, amend } = this.#game;
    // An untouched queue goes on with its bag.
    const goesOn = position.queue === this.#applied.queue && !isDealtAfresh && tetris.landing();
    const pattern = patternOf(position);
    amend(() => {
      tetris.edit(goesOn && !pattern ? { ...position, queue: "" } : this.#dealt(position));
      keeper.retryFromHere(snapshotOf(tetris), pattern);
    }, "edit");
    this.#applied = position;
    this.#keep();
  }
}

/** Tells one position of a game from its others. @param {Tetris} tetris */
function placeOf(tetris) {
  const { board, hold } = tetris.state();
  return String([tetris.turns(), board, hold, tetris.upcoming()]);
}

/** Throws if the queue cannot be read. @param {{ queue: string }} draft */
function patternOf({ queue }) {
  const { is, text } = queueIn(queue);
  return is === "pattern" ? text : undefined;
}

/** @type {(a: Draft, b: Draft) => boolean} */
const isSame = (a, b) => String([a.board, a.queue, a.hold]) === String([b.board, b.queue, b.hold]);

/** @param {string} queue */
function faultIn(queue) {
  try {
    queueIn(queue);
    return undefined;
  } catch (error) {
    return error;
  }
}
