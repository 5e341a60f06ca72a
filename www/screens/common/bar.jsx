// The head of the main places: the name, the way to each place, and a few tools.

import { Logo } from "../../ui/art.jsx";
import { FullScreenTool, Icon, Tool, UNFOCUSED } from "../../ui/widgets.jsx";

export { default as barCss } from "./bar.css";

/** @import { Words } from "../../i18n/words.js" */

const PLACES = /** @type {const} */ (["play", "versus", "learn", "progress"]);

/** @typedef {{ visit(place: (typeof PLACES)[number] | "settings"): unknown, toggleMute(): unknown }} BarActions */

/** @param {{ t: Words, muted: boolean, here: (typeof PLACES)[number], actions: BarActions }} props */
export const Bar = ({ t, muted, here, actions: { visit, toggleMute } }) => (
  <>
    <h1>
      <Logo />
      {t("name")}
    </h1>
    <div class="places">
      {PLACES.map((place) => (
        <button aria-current={place === here} onClick={() => visit(place)}>
          <Icon name={place} />
          {t(`place.${place}`)}
        </button>
      ))}
    </div>
    <div class="corner">
      <MuteTool t={t} muted={muted} onClick={toggleMute} />
      <Tool icon="settings" label={t("settings.title")} onClick={() => visit("settings")} />
      <FullScreenTool t={t} />
    </div>
  </>
);

/** @param {{ t: Words, muted: boolean } & import("preact").ButtonHTMLAttributes<HTMLButtonElement>} props */
export const MuteTool = ({ t, muted, ...attributes }) => (
  <Tool
    icon={muted ? "muted" : "sound"}
    label={t("control.mute")}
    aria-pressed={muted}
    {...UNFOCUSED}
    {...attributes}
  />
);
