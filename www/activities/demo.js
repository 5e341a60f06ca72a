// The bot playing in silence, for as long as it can be seen and nobody starts a game.

import { Tetris } from "../core/engine.js";
import { Loop } from "../core/loop.js";
import { demoScreen } from "../screens/demo/demo.jsx";
import { Activity } from "./activity.js";
import { lastGame } from "./game-places.js";
import { MENU } from "./place.js";

/** @import { Kit } from "./kit.js" */

const SKILL = 3;
/** The demo starts this far into its game, so that even a still picture shows a game. */
const HEAD_START_MS = 9000;

export class Demo extends Activity {
  /**
   * @param {Pick<Kit, "t" | "stage" | "ambience" | "screens" | "settings" | "saves" | "journey" | "dailies" | "go" | "crash">} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    super();
    const { t, stage, ambience, screens, go, crash } = kit;
    const tetris = new Tetris({ mode: "zen" });
    tetris.autoplay(SKILL);
    tetris.advance(HEAD_START_MS);
    tetris.takeEvents();
    const changed = () => ambience.hear(tetris.takeEvents());
    /** @type {Loop} */
    const loop = new Loop(tetris, stage, { stall: () => loop.start(), changed, crash }, signal);

    const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
    let isOnScreen = false;
    function runIfSeen() {
      loop.stop();
      if (isOnScreen && !document.hidden && !prefersStill.matches) loop.start();
    }
    const observer = new IntersectionObserver((entries) => {
      isOnScreen = !!entries.at(-1)?.isIntersecting;
      runIfSeen();
    });
    observer.observe(stage.context.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    document.addEventListener("visibilitychange", runIfSeen, { signal });
    prefersStill.addEventListener("change", runIfSeen, { signal });

    const actions = { play: () => go(lastGame(kit)), menu: () => go(MENU) };
    screens.show(() => demoScreen({ t }, actions));
  }
}
