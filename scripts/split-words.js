// A webpack loader that divides the English catalogue between the first download and the rest.

/** Only screens that load on demand use these. */
const LATER_SCREENS =
  /^(binding|button|chart|coach|custom|editor|figure|finesse|forfeit|help|lobby|local|match|options|progress|races?|records|replays|results|settings?|share|unranked|value|versus|viewer)\.|^seat\.title/;

/** The menu and the pause name these screens. */
const TITLES = /^(custom|help|options|settings)\.title/;

/** Only what those screens open can cause these. */
const LATER_ERRORS =
  /^error\.(backup|fumen|iceServers|insecure|joinCut|needsWebRtc|not[A-Z]|queue|relays|tooLarge)/;

/** The engine has these built in. */
const BUILT_IN = /^(canvas|refusal)\./;

/**
 * @this {import("webpack").LoaderContext<{ isLater?: boolean }>}
 * @param {string} json
 */
export default function (json) {
  const { isLater = false } = this.getOptions();
  const isWanted = (/** @type {[string, unknown]} */ [key]) =>
    !BUILT_IN.test(key) &&
    ((LATER_SCREENS.test(key) && !TITLES.test(key)) || LATER_ERRORS.test(key)) === isLater;
  return JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(json)).filter(isWanted)));
}
