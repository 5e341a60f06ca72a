// Makes the parts of one element, and connects them. The parts last until `signal` is aborted.

import { Attention } from "../core/attention.js";
import { watchDay } from "../core/days.js";
import { Language } from "../core/language.js";
import { Stage } from "../core/stage.js";
import { Controls } from "../input/controls.js";
import { Devices } from "../input/devices.js";
import { Ambience } from "../scenery/ambience.js";
import { Sound } from "../sound/sound.js";
import { Dailies } from "../store/dailies.js";
import { Journey } from "../store/journey.js";
import { Learning } from "../store/learning.js";
import { Notes } from "../store/notes.js";
import { Persistence } from "../store/persistence.js";
import { Results } from "../store/results.js";
import { Saves } from "../store/saves.js";
import { Settings } from "../store/settings.js";
import controlsCss from "../ui/controls.css";
import { adoptStyle, buildFrame } from "../ui/frame.js";
import gameCss from "../ui/game.css";
import hudCss from "../ui/hud.css";
import { Hud } from "../ui/hud.js";
import { Messages } from "../ui/messages.jsx";
import screensCss from "../ui/screens.css";
import { Screens } from "../ui/screens.jsx";
import themesCss from "../ui/themes.css";
import { Switcher } from "./switcher.js";

/** @import { Store } from "../store/store.js" */

/** @typedef {ReturnType<typeof mount>} Parts */

/**
 * @param {ShadowRoot} shadow
 * @param {AbortSignal} signal
 * @param {Store} store
 */
export function mount(shadow, signal, store) {
  const language = new Language(shadow.host, signal);
  const { t } = language;
  const frame = buildFrame();
  const { root } = frame;
  root.ariaLabel = t("name");
  shadow.replaceChildren(root);
  adoptStyle(shadow, themesCss + gameCss + controlsCss + hudCss + screensCss);

  const switcher = new Switcher(signal);
  const settings = new Settings(store, signal);
  const results = new Results(store);
  const saves = new Saves(store, results);
  const persistence = new Persistence(store, signal);
  const attention = new Attention(root, signal);
  const stage = new Stage(frame.surface, frame.canvas, t, signal);
  const messages = new Messages(frame, signal);
  const sound = new Sound(root);
  const ambience = new Ambience(frame, { t, stage, settings, sound }, signal);
  const pause = () => switcher.current.pause();

  function toggleMute() {
    settings.change({ muted: !settings.current.muted });
    messages.flash(t(settings.current.muted ? "message.soundOff" : "message.soundOn"));
  }

  const controls = new Controls((control, isDown, time, seat) => {
    if (control !== "mute") return switcher.current.input(control, isDown, time, seat);
    if (isDown) toggleMute();
    return true;
  });
  const screens = new Screens(frame, messages, signal);
  const devices = new Devices(
    frame,
    controls,
    { attention, screens, settings, stage },
    pause,
    signal,
  );

  function mix() {
    const { muted, effectsVolume, musicVolume } = settings.current;
    const { isPaused, isPlaying } = switcher.current;
    const isHeard = attention.isAttended && !muted && !isPaused;
    sound.setMix({
      during: isHeard ? (isPlaying ? "play" : "menu") : undefined,
      effectsVolume,
      musicVolume,
    });
  }

  function applyLanguage() {
    language.choose(settings.current.language);
    root.lang = t.language();
  }

  function applyLook() {
    Object.assign(root.dataset, settings.look);
    const { ghost, effects, patterns, skin, counters } = settings.current;
    stage.counters = counters;
    stage.restyle({ ghost, effects, patterns, skin, fillsWidth: root.matches(".touched") });
  }

  function warn() {
    if (store.problem) messages.warn(t(`storage.${store.problem}`));
    else messages.warn(language.failure ? t.error(language.failure) : "");
  }

  applyLanguage();
  applyLook();
  for (const part of [settings, language]) part.watch(applyLanguage, signal);
  for (const part of [settings, devices, language]) part.watch(applyLook, signal);
  for (const part of [store, language]) part.watch(warn, signal);
  attention.watch(() => {
    if (!attention.isAttended) pause();
  }, signal);
  root.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) pause();
  });
  for (const part of [settings, attention, screens, switcher]) part.watch(mix, signal);
  for (const part of [settings, store, persistence, devices, language])
    part.watch(() => screens.refresh(), signal);
  watchDay(() => screens.refresh(), signal);
  signal.addEventListener("abort", () => {
    sound.dispose();
    shadow.replaceChildren();
  });

  const hud = new Hud(frame);
  return {
    root,
    t,
    language,
    switcher,
    store,
    settings,
    results,
    saves,
    journey: new Journey(store),
    learning: new Learning(store),
    dailies: new Dailies(store, results, settings),
    notes: new Notes(store),
    persistence,
    attention,
    stage,
    hud,
    messages,
    screens,
    sound,
    ambience,
    controls,
    devices,
    toggleMute,
  };
}
