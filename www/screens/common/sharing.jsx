// Passing something on: as text, as a replay's link, or as a replay's file.

import { linkTo } from "../../core/links.js";
import { saveFile } from "../../ui/files.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Messages } from "../../ui/messages.jsx" */

/** Some chat apps cut a longer message. */
const LONGEST_SAFE_LINK = 2000;

/** @param {{ t: Words, messages: Messages }} parts */
export function sharing({ t, messages }) {
  /** Copies text, and returns the notice to show. If the clipboard is refused, the notice holds the text. @param {string} text */
  async function copy(text) {
    const byHand = t("share.byHand");
    try {
      await navigator.clipboard.writeText(text);
      return [t("share.copied")];
    } catch {
      return [byHand, <textarea readOnly aria-label={byHand} value={text} />];
    }
  }
  const file = (/** @type {string} */ replay) => saveFile("fourfall-replay.txt", replay);
  return {
    file,
    text: async (/** @type {string} */ text) => messages.tell(...(await copy(text))),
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
    /** @type {(replay: string, kind?: "replay" | "race" | "puzzle", suffix?: string) => Promise<void>} */
    async link(replay, kind = "replay", suffix = "") {
      const link = linkTo(kind, replay) + suffix;
      const advice = kind === "race" ? [` ${t("share.race")}`] : [];
      const offer = [
        ` ${t("share.longLink", { length: link.length })}`,
        <button onClick={() => file(replay)}>{t("share.saveFile")}</button>,
      ];
      messages.tell(
        ...(await copy(link)),
        ...advice,
        ...(link.length > LONGEST_SAFE_LINK ? offer : []),
      );
    },
  };
}
