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
  async function copy(coming) {
    const byHand = t("share.byHand");
    try {
      await writeToClipboard(coming);
      return [t("share.copied")];
    } catch {
      return [byHand, <textarea readOnly aria-label={byHand} value={await coming} />];
    }
  }
  const file = (/** @type {string} */ replay) => saveFile("fourfall-replay.txt", replay);
  return {
    file,
    text: async (/** @type {Text} */ text) => messages.tell(...(await copy(text))),
    /** Opens a phone's share sheet. Other devices copy the link. @param {string} url */
    async send(url) {
      const isHandled =
        matchMedia("(pointer: coarse)").matches &&
        (await navigator.share?.({ url }).then(
          () => true,
          ({ name }) => name === "AbortError",
        ));
      if (!isHandled) messages.tell(...(await copy(url)));
    },
    /** Nothing is copied unless `approval` resolves. @type {(replay: string, kind?: "replay" | "race" | "puzzle" | "setup", suffix?: string, approval?: Promise<unknown>) => Promise<void>} */
    async link(replay, kind = "replay", suffix = "", approval = undefined) {
      const link = linkTo(kind, replay) + suffix;
      const advice = kind === "race" ? [` ${t("share.race")}`] : [];
      const offer = [
        ` ${t("share.longLink", { length: link.length })}`,
        <button onClick={() => file(replay)}>{t("share.saveFile")}</button>,
      ];
      messages.tell(
        ...(await copy(approval?.then(() => link) ?? link)),
        ...advice,
        ...(link.length > LONGEST_SAFE_LINK ? offer : []),
      );
    },
  };
}
