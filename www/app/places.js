// The screens that open over the menu or a pause, each joined to the data that it shows.

import { Tetris, consume, tableOf } from "../core/engine.js";
import { controlsIn } from "../input/bindings.js";
import { customScreen } from "../screens/options/custom.jsx";
import { helpScreen } from "../screens/help/help.jsx";
import { optionsScreen } from "../screens/options/options.jsx";
import { learnView } from "./learn-place.js";
import { localView } from "./local-place.js";
import { progressView } from "./progress-place.jsx";
import { settingsView } from "./settings-place.js";
import { racesView, versusView } from "./versus-place.js";

/** @import { Table } from "../../pkg/fourfall.js" */
/** @import { BarActions } from "../screens/common/bar.jsx" */
/** @import { Section } from "../screens/progress/progress.jsx" */
/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Parts } from "./mount.js" */
/** @import { Routes } from "./routes.js" */

/** @typedef {Section | "learn" | "versus" | "local" | "races" | "options" | "custom" | "settings" | "help"} Place */
/** @typedef {{ parts: Parts, go: Routes, back: () => void, barActions: BarActions, plan?: Plan, table?: Table, chapter?: string }} Visit */

/** These stand beside the menu, so each takes the place of the last. */
const MAIN_PLACES = ["versus", "learn", "progress", "records", "replays"];

/**
 * @param {Place} place
 * @param {Parameters<Routes["open"]>[1]} about
 * @param {Parts} parts
 * @param {Routes} go
 */
export function openPlace(place, about, parts, go) {
  const { screens, store, toggleMute } = parts;
  const subject =
    about && ("options" in about ? { plan: about } : "mode" in about ? { table: about } : about);
  /** @type {BarActions} */
  const barActions = { visit: (to) => (to === "play" ? screens.swap() : go.open(to)), toggleMute };
  /** @type {View} */
  const view = PLACES[place]({
    parts,
    go,
    back: () => screens.close(view),
    barActions,
    ...subject,
  });
  if (MAIN_PLACES.includes(place)) screens.swap(view);
  else screens.push(view);
  // Another tab may have changed what is stored.
  store.sync();
}

/** @type {Record<Place, (visit: Visit) => View>} */
const PLACES = {
  settings: ({ parts, back }) => settingsView(parts, back),
  progress: progressView("progress"),
  records: progressView("records"),
  replays: progressView("replays"),
  learn: learnView,
  versus: versusView,
  local: localView,
  races: racesView,

  options({ parts: { t, settings }, go, back }) {
    return () => {
      const { current, lastPlan: plan, site } = settings;
      const isLevelForAll = site.options.level !== undefined;
      return optionsScreen(
        { t, settings: current, plan, isLevelForAll, isRanked: !!tableOf(plan) },
        {
          change: (changes) => settings.change(changes),
          editRules: () => go.open("custom"),
          play: go.playLast,
          back,
        },
      );
    };
  },

  help({ parts: { t, settings, devices }, back, plan }) {
    const { options, replay } = plan ?? /** @type {Plan} */ (settings.lastPlan);
    const game = consume(replay ? Tetris.fromReplay(replay) : new Tetris(options), (tetris) => ({
      controls: controlsIn(tetris),
      ruleSet: tetris.state().rules,
      rules: tetris.rules(),
    }));
    return () =>
      helpScreen({ t, settings: settings.current, device: devices.inUse, ...game }, { back });
  },

  custom({ parts: { t, settings, messages }, go, back }) {
    /** @type {Parameters<typeof customScreen>[1]} */
    const actions = {
      change: (custom) => settings.change({ custom }),
      startFrom(preset) {
        const [undo, hadChanges] = [
          settings.snapshot(),
          Object.keys(settings.current.custom).length,
        ];
        settings.change({ preset, custom: {} });
        if (hadChanges)
          messages.offer(t("custom.replaced", { rules: t(`rules.${preset}`) }), t("undo"), undo);
      },
      play() {
        const { mode } = settings.current;
        settings.change({ family: "custom" });
        // The daily has its own rules.
        go.playMode(mode === "daily" ? "endless" : mode);
      },
      tell: (message) => messages.tell(message),
      back,
    };
    return () =>
      customScreen(
        { t, preset: settings.current.preset, custom: settings.current.custom },
        actions,
      );
  },
};
