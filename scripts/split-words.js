// A webpack loader that divides the English catalogue between the first download and the rest.

/** Only screens that load on demand use these. */
const LATER_SCREENS =
  /^(binding|button|chart|coach|chapter|custom|diagram|editor|figure|finesse|forfeit|goal|help|learn|lesson|lobby|local|match|odds|options|progress|puzzle|races?|reason|records|replays|results|review|settings?|share|siteBot|unranked|value|versus|viewer)\.|^seat\.title/;

/** The menu and the pause name these screens. */
const TITLES = /^(custom|help|options|settings)\.title/;

/** Only what those screens open can cause these. */
const LATER_ERRORS =
  /^error\.(backup|board|fumen|iceServers|insecure|joinCut|needsWebRtc|no(Goal|Shape|t[A-Z])|page|queue|relays|tooLarge)/;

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
