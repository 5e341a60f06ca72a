// The buttons and icons that screens are made of.

/** @import { ButtonHTMLAttributes, ComponentChildren } from "preact" */
/** @import { Words } from "../i18n/words.js" */

/** What a button does. @typedef {() => unknown} Act */

const ICONS = {
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  softDrop: "m5 9 7 7 7-7",
  hardDrop: "m7 4 5 5 5-5M7 10l5 5 5-5M6 20h12",
  rotateCw: "M19 13a7 7 0 1 1-7-7h4m-3-3 3 3-3 3",
  rotateCcw: "M5 13a7 7 0 1 0 7-7H8m3-3L8 6l3 3",
  rotate180: "M7 19v-9a5 5 0 0 1 10 0v9m-3-3 3 3 3-3",
  hold: "M5 8h14m-4-4 4 4-4 4M19 16H5m4-4-4 4 4 4",
  play: "M8 5v14l11-7z",
  versus: "M13 3 6 13h5l-1 8 8-11h-6z",
  learn: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  progress: "m4 19 5-7 4 3 7-9",
  settings: "M4 8h16M4 16h16M15 5v6M9 13v6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  pin: "M7 4h10v16l-5-4-5 4z",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pause: "M9 6v12M15 6v12",
  leave: "m6 6 12 12M18 6 6 18",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 7q4 5 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4l-4 4",
};

/** @param {{ name: keyof typeof ICONS }} props */
export const Icon = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** A label, with the name of the key that does the same. @param {{ name: string, children: ComponentChildren }} props */
export const WithKey = ({ name, children }) => (
  <>
    {children}
    <kbd aria-hidden="true">{name}</kbd>
  </>
);

/**
 * The button that takes the focus when its screen opens.
 * @param {{ t: Words, icon?: keyof typeof ICONS, onClick: Act, children: ComponentChildren }} props
 */
export const Primary = ({ t, icon = "play", onClick, children }) => (
  <button class="primary" onClick={onClick}>
    <Icon name={icon} />
    <WithKey name={t("key.Enter")}>{children}</WithKey>
  </button>
);

/** Stands where the main button will be, while there is nothing to press. @param {{ children: ComponentChildren }} props */
export const IdlePrimary = ({ children }) => (
  <button class="primary" aria-disabled="true">
    {children}
  </button>
);

/** A click on a button with these attributes leaves the focus alone, so the keys go on working. */
export const UNFOCUSED = { onMouseDown: (/** @type {Event} */ event) => event.preventDefault() };

/** A click handler that ignores the second click of a double click. @param {() => unknown} act */
export const once = (act) => (/** @type {MouseEvent} */ event) => {
  if (event.detail < 2) act();
};

/**
 * A button that shows only an icon.
 * @param {{ icon: keyof typeof ICONS, label: string } & ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export const Tool = ({ icon, label, ...attributes }) => (
  <button class="tool" aria-label={label} title={label} {...attributes}>
    <Icon name={icon} />
  </button>
);

/**
 * Shows nothing where full screen is not allowed.
 * @param {{ t: Words } & ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export const FullScreenTool = ({ t, ...attributes }) =>
  document.fullscreenEnabled && (
    <Tool
      icon="fullScreen"
      label={t("fullScreen")}
      onClick={toggleFullScreen}
      {...UNFOCUSED}
      {...attributes}
    />
  );

/** @param {Event} event */
function toggleFullScreen({ currentTarget }) {
  const root = /** @type {Element} */ (currentTarget).closest(".root");
  const change = root?.matches(":fullscreen")
    ? document.exitFullscreen()
    : root?.requestFullscreen();
  // The browser may refuse, and then the game stays as it is.
  change?.catch(() => {});
}

/** @param {{ children: ComponentChildren }} props */
export const Row = ({ children }) => <div class="row">{children}</div>;

/** A `ref` for what is added at the end of a long screen, where it would lie out of sight. @param {HTMLElement | null} element */
export const reveal = (element) => element?.scrollIntoView({ block: "nearest" });
