// Sets up a position to practise, and passes it on as a link or as fumen.

import { Action, Tetris, consume, limitOf, ruleSet, wholeNumbers } from "../../core/engine.js";
import { arrival } from "../../core/parts.js";
import { Refusal } from "../../i18n/words.js";
import { KINDS, editorScreen } from "../../screens/editor.js";
import { sharing } from "../../screens/sharing.js";

/** @import { Kind, Position } from "../../../pkg/fourfall.js" */
/** @import { CoachKit, Coached } from "./coach.js" */

/** @typedef {{ board: string[], queue: string, hold?: Kind }} Draft */

const loadFumen = () => arrival(import(/* webpackChunkName: "fumen" */ "../../core/fumen.js"));

export class Editor {
  /** What the form shows. @type {Draft} */
  #draft;
  /** What the game has. @type {Draft} */
  #applied;
  /** The pages of the last fumen that was loaded. @type {Position[]} */
  #pages = [];
  #page = 0;
  #refused = "";
  #game;
  #kit;

  /**
   * @param {Coached} game
   * @param {CoachKit} kit
   */
  constructor(game, kit) {
    this.#game = game;
    this.#kit = kit;
    const { t, screens, messages, settings } = kit;
    const share = sharing(kit);
    const { tetris } = game;
    const { board, hold, width, height, rules } = tetris.state();
    this.#draft = this.#applied = { board, queue: tetris.upcoming(), hold: hold ?? undefined };

    /** The form keeps what was typed when something is refused. @param {() => unknown} work */
    const attempt = async (work) => {
      try {
        await work();
      } catch (error) {
        messages.tell(t.error(error));
      }
    };
    const actions = {
      change: (/** @type {Partial<Draft>} */ changes) => this.#show({ ...this.#draft, ...changes }),
      clear: () => this.#replace({ ...this.#draft, board: [] }, t("editor.cleared")),
      setLevel: (/** @type {number | undefined} */ level) => (
        game.amend(() => tetris.practise(level)),
        screens.refresh()
      ),
      setTrainer: (/** @type {boolean} */ trainer) => settings.change({ trainer }),
      play: () => attempt(() => (this.#apply(this.#checked()), game.goOn())),
      copyLink: () => attempt(() => share.link(tetris.position(this.#shared()))),
      copyFumen: () =>
        attempt(async () => {
          const position = this.#shared();
          share.text((await loadFumen()).writeFumen(position));
        }),
      loadFumen: (/** @type {string} */ code) =>
        attempt(async () => {
          this.#pages = (await loadFumen()).readFumen(code);
          this.#page = 0;
          this.#replace(this.#pages[0], t("editor.fumenLoaded"));
          this.#checked();
        }),
      turnTo: (/** @type {number} */ page) => this.#show(this.#pages[(this.#page = page)]),
      back: () => {
        this.commit();
        // A queue that would be lost is pointed out once.
        const fault = faultIn(tidy(this.#draft.queue));
        if (!fault || this.#refused === this.#draft.queue) return game.settle();
        this.#refused = this.#draft.queue;
        messages.tell(t.error(fault));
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
    screens.push(() => {
      const level = tetris.stats().hasGravity ? tetris.state().level : undefined;
      const pages = { pages: this.#pages.length, page: this.#page };
      return editorScreen(
        { ...form, ...pages, draft: this.#draft, level, trainer: settings.current.trainer },
        actions,
      );
    });
  }

  /** Keeps the painting even if the queue cannot be read. Undo takes it back, like any edit. */
  commit() {
    const queue = tidy(this.#draft.queue);
    this.#apply({ ...this.#draft, queue: faultIn(queue) ? this.#applied.queue : queue });
  }

  /** @param {Position} position */
  #show({ board = [], queue = "", hold }) {
    this.#draft = { board, queue, hold };
    this.#kit.screens.refresh();
  }

  /** @type {(position: Position, message: string) => void} */
  #replace(position, message) {
    const before = this.#draft;
    this.#show(position);
    this.#kit.messages.offer(message, this.#kit.t("undo"), () => this.#show(before));
  }

  /** The draft, unless it cannot be played. */
  #checked() {
    const position = { ...this.#draft, queue: tidy(this.#draft.queue) };
    const fault = faultIn(position.queue);
    if (fault) throw fault;
    const trial = Tetris.fromReplay(this.#game.tetris.position(position));
    const isUntouched = isSame(position, this.#applied);
    if (consume(trial, () => trial.state().status) === "lost" && !isUntouched)
      throw new Refusal("error.noRoom");
    return position;
  }

  /** The author's game takes the position too, so that both get the same pieces after its queue. */
  #shared() {
    const position = this.#checked();
    position.queue ||= this.#freshQueue();
    this.#apply(position, true);
    return position;
  }

  /** What an empty field stands for: the pieces that a new game would deal. */
  #freshQueue() {
    return consume(Tetris.fromReplay(this.#game.tetris.position({})), (fresh) => fresh.upcoming());
  }

  /** @param {Draft} position */
  #apply(position, isDealtAfresh = false) {
    if (isSame(position, this.#applied) && !isDealtAfresh) return;
    const { tetris, keeper, amend } = this.#game;
    // An untouched queue goes on with its bag.
    const goesOn = position.queue === this.#applied.queue && !isDealtAfresh && tetris.landing();
    amend(() => {
      tetris.edit({ ...position, queue: goesOn ? "" : position.queue || this.#freshQueue() });
      keeper.retryFromHere();
    }, "edit");
    this.#applied = position;
  }
}

/** @param {string} typed */
const tidy = (typed) => typed.toUpperCase().replace(/[\s,]/g, "");

/** @type {(a: Draft, b: Draft) => boolean} */
const isSame = (a, b) => String([a.board, a.queue, a.hold]) === String([b.board, b.queue, b.hold]);

/** @param {string} queue */
function faultIn(queue) {
  const found = [...queue].find((letter) => !KINDS.some((kind) => kind === letter));
  const most = limitOf("queue").max;
  if (found) return new Refusal("error.queueLetter", { found });
  if (queue.length > most) return new Refusal("error.queueTooLong", { most });
}
