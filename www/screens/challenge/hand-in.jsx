// The player's best in a challenge, and the way to hand it in under their name.

import { NAME_LETTERS } from "../../core/names.js";
import { Field, TextInput } from "../../ui/forms.jsx";
import { Icon } from "../../ui/widgets.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ t: Words, mark: string, name: string, rename(name: string): unknown, handIn: Act }} HandInProps */

/** @param {HandInProps} props */
export const HandIn = ({ t, mark, name, rename, handIn }) => (
  <div class="hand-in">
    <b>{t("challenge.best", { mark })}</b>
    <Field label={t("challenge.name")}>
      <TextInput value={name} maxLength={NAME_LETTERS} onChange={rename} onEnter={handIn} />
    </Field>
    <button onClick={handIn}>
      <Icon name="copy" />
      {t("challenge.handIn")}
    </button>
  </div>
);
