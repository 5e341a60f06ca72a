// The line that names the main keys, or a gamepad's buttons. It leaves out controls that the rules do not allow.

import { NAME_OF } from "../../input/names.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings, Control } from "../../input/bindings.js" */

/** @param {{ t: Words, keys: Bindings, controls: Control[], device?: keyof typeof NAME_OF }} props */
export function KeyLine({ t, keys, controls, device = "keys" }) {
  const cap = (/** @type {keyof typeof keys} */ control) => (
    <kbd>{NAME_OF[device](t, keys[control][0])}</kbd>
  );
  const drop = controls.includes("hardDrop") ? "hardDrop" : "softDrop";
  const others = /** @type {const} */ (["rotateCw", drop, "hold"])
    .filter((control) => controls.includes(control))
    .map((control) => (
      <span>
        {cap(control)} {t(`home.${control}`)}{" "}
      </span>
    ));
  return (
    <small class={`key-line for-${device}`}>
      <span>
        {cap("left")} {cap("right")} {t("home.move")}{" "}
      </span>
      {others}
    </small>
  );
}
