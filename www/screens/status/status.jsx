// The screens that say that the game is loading, or that something has failed.

import { Logo } from "../../ui/art.jsx";
import { UpdateButton } from "../common/update.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @param {{ t: Words }} data */
export const loadingScreen = ({ t }) => ({
  name: "loading",
  kind: "dialog",
  title: t("name"),
  head: (
    <h1>
      <Logo />
      {t("name")}
    </h1>
  ),
  content: <p role="status">{t("message.loading")}</p>,
});

/**
 * @param {{ t: Words, title: string, message: string, canRetry: boolean, canUpdate: boolean }} data
 * @param {{ goOn: Act }} actions
 */
export const failureScreen = ({ t, title, message, canRetry, canUpdate }, { goOn }) => ({
  name: canRetry ? "halted" : "failure",
  kind: "dialog",
  title,
  back: canRetry ? undefined : goOn,
  content: (
    <>
      <p role="alert">{message}</p>
      <button class="primary" onClick={goOn}>
        {t(canRetry ? "failure.retry" : "back")}
      </button>
      {canUpdate && <UpdateButton t={t} />}
    </>
  ),
});
