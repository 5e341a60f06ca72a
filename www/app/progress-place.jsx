// Joins the sections of Progress to the results and the history.

import { barActions } from "../activities/bar.js";
import { wayBackTo } from "../activities/game-places.js";
import { Tetris, catalog, consume, ruleSet, tableOf } from "../core/engine.js";
import { habitsSection } from "../screens/progress/habits.jsx";
import { Overview, progressScreen } from "../screens/progress/progress.jsx";
import { Records } from "../screens/progress/records.jsx";
import { replaysSection } from "../screens/progress/replays.jsx";
import { sharing } from "../screens/common/sharing.jsx";
import { startLevelOf } from "../store/lists.js";
import { MOST_PINNED } from "../store/results.js";
import { catchUp, roundsOf } from "./catch-up.js";
import { placeOfFile, placeOfText } from "./opening.js";

/** @import { Table } from "../../pkg/page.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Result } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"progress">, visit: Visit) => View} */
export function progressView(place, visit) {
  const { t, settings, results, notes, messages, screens, go, back, amend } = visit;
  const { section = "progress" } = place;

  /**
   * A bad replay is refused on this screen, so that what was pasted stays.
   * @param {string | File} source
   * @param {Table} [table] The table of records that Back should return to.
   */
  async function watch(source, table) {
    try {
      const destination = await (source instanceof File
        ? placeOfFile(source)
        : placeOfText(source));
      if (table) {
        const { rules, mode, goal, day, startLevel, setupId } = table;
        amend({ ...place, table: { rules, mode, goal, day, startLevel, setupId } });
      }
      go(destination);
    } catch (error) {
      messages.tell(t.error(error));
    }
  }
  const share = sharing(visit);
  const actions = {
    watch,
    sendRace: (/** @type {string} */ replay) => share.link(replay, "race"),
    wayBackTo: (/** @type {Result} */ game) => wayBackTo(game, visit),
    watchFile: watch,
    /** @param {string} replay */
    async review(replay) {
      if (await go({ name: "replay", replay })) go({ name: "review", round: 0 });
    },
    /** @type {(game: Result, isPinned: boolean) => void} */
    pin(game, isPinned) {
      if (isPinned) {
        if (!results.pin(game, true)) messages.tell(t("replays.full", { most: MOST_PINNED }));
        return;
      }
      // The pin may be all that keeps its replay.
      messages.offer(
        t("replays.unpinned"),
        t("undo"),
        results.undoably(() => results.pin(game, false)),
      );
    },
  };
  const first =
    place.table ??
    tableOf(
      (settings.current.mode === "drill" ? settings.planOf("drill") : settings.lastPlan).setup,
    );
  const summaryOf = fromReplay((tetris) => tetris.summary());
  const statsOf = fromReplay((tetris) => tetris.stats());
  const startingLevelOf = (/** @type {Result} */ game) => {
    const { min, max } = ruleSet(game.rules).levels;
    const isOfTable = (game.startLevel ?? game.setupId ?? game.grade) !== undefined;
    return min < max && catalog.speedingUp.includes(game.mode) && !isOfTable
      ? startLevelOf(game)
      : undefined;
  };

  // Half of a history would show false totals, so nothing shows until it has been read.
  let isRecalled = false;
  if (section === "progress")
    results.recall().then(() => {
      isRecalled = true;
      screens.refresh();
    });

  const stored =
    section === "habits"
      ? [...results.recent, ...results.pinned, ...[...results.tables.values()].flat()]
      : [];
  const unique = new Map(stored.map((game) => [game.id, game]));
  const work = catchUp([...unique.values()].flatMap(roundsOf), visit, () => screens.has(view));

  function content() {
    const { pinned, recent, tables, history } = results;
    if (section === "habits")
      return habitsSection(
        { t, notes: notes.all, left: work.left },
        {
          drill: (reason) => go({ name: "habit", reason }),
          drillFinesse: () => go({ name: "finesse" }),
        },
      );
    if (section === "replays") return replaysSection({ t, pinned, recent, summaryOf }, actions);
    if (section === "records")
      return (
        <Records data={{ t, pinned, tables, first, startingLevelOf, statsOf }} actions={actions} />
      );
    return (
      isRecalled && (
        <Overview
          t={t}
          games={history.games()}
          stars={visit.journey.stars}
          dailies={visit.dailies.days}
          today={visit.dailies.today}
          copy={share.text}
        />
      )
    );
  }
  const view = () =>
    progressScreen(
      { t, muted: settings.current.muted, section, content: content() },
      { ...barActions(visit), show: (section) => go({ name: "progress", section }), back },
    );
  return view;
}

/**
 * Reads something from each game's replay, once. A replay that cannot be opened gives undefined.
 * @template T
 * @param {(tetris: Tetris) => T} read
 */
function fromReplay(read) {
  /** @type {Map<string, T | undefined>} */
  const known = new Map();
  return (/** @type {Result} */ { id, replay = "" }) => {
    try {
      if (!known.has(id)) known.set(id, consume(Tetris.fromReplay(replay), read));
    } catch {
      known.set(id, undefined);
    }
    return known.get(id);
  };
}
