// Passing something on: as text, as a replay's link, or as a replay's file.

import { linkTo } from "../../core/links.js";
import { saveFile } from "../../ui/files.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Messages } from "../../ui/messages.jsx" */

/** Some chat apps cut a longer message. */
const LONGEST_SAFE_LINK = 2000;

/** Text, which may still be in the making. @typedef {string | Promise<string>} Text */

/** Safari takes a write only during the press, so it is promised the text. Firefox 121 has no such promise. @param {Text} coming */
async function writeToClipboard(coming) {
  if (typeof coming === "string") return navigator.clipboard.writeText(coming);
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await coming);
  const blob = coming.then((text) => new Blob([text], { type: "text/plain" }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
}

/** @param {{ t: Words, messages: Messages }} parts */
export function sharing({ t, messages }) {
  /** Copies text, and returns the notice to show. If the clipboard is refused, the notice holds the text. @param {Text} coming */
  async function copy(coming, notice = t("share.copied")) {
    const byHand = t("share.byHand");
    try {
      await writeToClipboard(coming);
      return [notice];
    } catch {
      return [byHand, <textarea readOnly aria-label={byHand} value={await coming} />];
    }
  }
  const file = (/** @type {string} */ replay) => saveFile("fourfall-replay.txt", replay);
  /** Offers a file with `text` in place of a link that a chat app may cut. @type {(link: string, text: string) => import("preact").ComponentChild[]} */
  const fileOffer = ({ length }, text) =>
    length > LONGEST_SAFE_LINK
      ? [
          ` ${t("share.longLink", { length })}`,
          <button onClick={() => file(text)}>{t("share.saveFile")}</button>,
        ]
      : [];
  return {
    file,
    /** @type {(text: Text, notice?: string) => Promise<void>} */
    text: async (text, notice) => messages.tell(...(await copy(text, notice))),
    /** Opens a phone's share sheet. Other devices copy the link, as all do a long one. @type {(url: string, notice?: string) => Promise<void>} */
    async send(url, notice) {
      const isHandled =
        url.length <= LONGEST_SAFE_LINK &&
        matchMedia("(pointer: coarse)").matches &&
        (await navigator.share?.({ url }).then(
          () => true,
          ({ name }) => name === "AbortError",
        ));
      if (!isHandled) messages.tell(...(await copy(url, notice)), ...fileOffer(url, url));
    },
    /** Nothing is copied unless `approval` resolves. @type {(replay: string, kind?: "replay" | "race" | "puzzle" | "setup", suffix?: string, approval?: Promise<unknown>) => Promise<void>} */
    async link(replay, kind = "replay", suffix = "", approval = undefined) {
      const link = linkTo(kind, replay) + suffix;
      const advice = kind === "race" ? [` ${t("share.race")}`] : [];
      messages.tell(
        ...(await copy(approval?.then(() => link) ?? link)),
        ...advice,
        ...fileOffer(link, replay),
      );
    },
  };
}
