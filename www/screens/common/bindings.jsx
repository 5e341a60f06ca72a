// The list in which the keys or buttons of each control are added and removed.

import { useLayoutEffect, useState } from "preact/hooks";
import { CONTROLS, codeOf } from "../../input/bindings.js";
import { NAME_OF } from "../../input/names.js";
import { WithKey, once } from "../../ui/widgets.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings, Control } from "../../input/bindings.js" */

/** @typedef {"keys" | "buttons"} Device */

/**
 * @typedef {object} BindingActions
 * @property {(device: Device, control: Control, code: string) => unknown} bind
 * @property {(device: Device, control: Control, code: string) => unknown} unbind
 * @property {(take: ((code?: string) => void) | undefined) => unknown} captureButton
 * @property {(message: string) => unknown} tell
 */

/** @param {{ t: Words, device: Device, bindings: Partial<Bindings>, controls?: Control[], actions: BindingActions }} props */
export function BindingRows({ t, device, bindings, controls = CONTROLS, actions }) {
  const [listening, listen] = useState(/** @type {Control | undefined} */ (undefined));

  /** With no code, the choice is cancelled. @param {string} [code] */
  function take(code) {
    if (listening && code) actions.bind(device, listening, code);
    listen(undefined);
  }

  useLayoutEffect(() => {
    if (!listening || device !== "buttons") return undefined;
    actions.captureButton(take);
    return () => {
      actions.captureButton(undefined);
    };
  }, [listening]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const code = codeOf(event);
    // Tab must always be a way out, so it cannot be bound.
    if (!listening || code === "Tab" || !code) return;
    // A gamepad's presses arrive as key events that do not bubble. Only its B, sent as Escape, counts here.
    if (!event.bubbles && code !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // Esc cancels, except for Pause, whose usual key it is.
    const isPauseKey = listening === "pause" && event.bubbles;
    if (/^(Meta|OS)/.test(code)) actions.tell(t("binding.reserved"));
    else take(device === "keys" && (code !== "Escape" || isPauseKey) ? code : undefined);
  }

  return controls.map((control) => {
    const codes = bindings[control] ?? [];
    const name = t(`control.${control}`);
    const chips = codes.map((code) => {
      const key = NAME_OF[device](t, code);
      const remove = once(() => actions.unbind(device, control, code));
      return (
        <button
          key={code}
          class="removes"
          aria-label={t("binding.remove", { key, control: name })}
          onClick={remove}
        >
          <WithKey name="×">{key}</WithKey>
        </button>
      );
    });
    const isListening = listening === control;
    const begin = (/** @type {MouseEvent} */ { currentTarget }) => {
      // Safari gives a button no focus for a click.
      /** @type {HTMLElement} */ (currentTarget).focus();
      listen(control);
    };
    const adder = (
      <button
        aria-label={t(`binding.${device}.add`, { control: name })}
        onBlur={() => listen(undefined)}
        onKeyDown={onKeyDown}
        onClick={begin}
      >
        {isListening ? t(`binding.${device}.prompt`) : "+"}
      </button>
    );
    // An import, or the first release, can leave one key on two controls.
    const conflicts = codes.flatMap((code) =>
      CONTROLS.filter((other) => other !== control && bindings[other]?.includes(code)).map(
        (other) => {
          const words = t("binding.conflict", {
            key: NAME_OF[device](t, code),
            control: t(`control.${other}`),
          });
          return (
            <small class="conflict" role="alert">
              {words}
            </small>
          );
        },
      ),
    );
    return (
      <div class="field binding">
        <span>{name}</span>
        {chips}
        {adder}
        {conflicts}
      </div>
    );
  });
}
