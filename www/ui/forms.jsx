// The controls of forms.

import { useRef } from "preact/hooks";

export { default as formsCss } from "./forms.css";

/** @import { ComponentChildren } from "preact" */

/** @typedef {{ currentTarget: HTMLInputElement }} InputEvent */

/** @param {{ label: string, children: ComponentChildren }} props */
export const Field = ({ label, children }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

/**
 * @template T
 * @param {object} props
 * @param {readonly T[]} props.values
 * @param {T} props.chosen
 * @param {(value: T) => string} props.nameOf
 * @param {(value: T) => unknown} props.onChange
 * @param {string} [props.label] Needed only outside a Field.
 */
export function Select({ values, chosen, nameOf, onChange, label }) {
  const all = values.includes(chosen) ? values : [...values, chosen];
  return (
    <select
      value={nameOf(chosen)}
      aria-label={label}
      onChange={({ currentTarget }) => onChange(all[currentTarget.selectedIndex])}
    >
      {all.map((value) => (
        <option value={nameOf(value)}>{nameOf(value)}</option>
      ))}
    </select>
  );
}

/** @param {{ title: string, children: ComponentChildren }} props */
export const Group = ({ title, children }) => (
  <fieldset>
    <legend>{title}</legend>
    {children}
  </fieldset>
);

/** @param {{ checked: boolean, onChange(checked: boolean): unknown }} props */
export const Toggle = ({ checked, onChange }) => (
  <input
    type="checkbox"
    checked={checked}
    onChange={({ currentTarget }) => onChange(currentTarget.checked)}
  />
);

/**
 * A scroll that starts on a slider moves it before the browser cancels the touch, so a cancel
 * restores the value.
 * @param {{ limit: { min: number, max: number, step: number }, value: number, onChange(value: number): unknown }} props
 */
export function Slider({ limit, value, onChange }) {
  const valueBeforeTouch = useRef(value);
  function onPointerDown() {
    valueBeforeTouch.current = value;
  }
  return (
    <input
      type="range"
      {...limit}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      onPointerDown={onPointerDown}
      onPointerCancel={() => onChange(valueBeforeTouch.current)}
    />
  );
}

/**
 * A few choices, all in view.
 * @template T
 * @param {object} props
 * @param {string} props.label
 * @param {readonly T[]} props.values
 * @param {T} props.chosen
 * @param {(value: T) => ComponentChildren} props.nameOf
 * @param {(value: T) => unknown} props.onChange
 */
export const Chips = ({ label, values, chosen, nameOf, onChange }) => (
  <div class="chips" role="group" aria-label={label}>
    {values.map((value) => (
      <button aria-pressed={value === chosen} onClick={() => onChange(value)}>
        {nameOf(value)}
      </button>
    ))}
  </div>
);

/**
 * The sections of a screen, of which one shows at a time.
 * @template T
 * @param {object} props
 * @param {readonly T[]} props.sections
 * @param {T} props.shown
 * @param {(section: T) => string} props.nameOf
 * @param {(section: T) => unknown} props.onShow
 */
export const Tabs = ({ sections, shown, nameOf, onShow }) => (
  <div class="tabs">
    {sections.map((section) => (
      <button aria-current={section === shown} onClick={() => onShow(section)}>
        {nameOf(section)}
      </button>
    ))}
  </div>
);

/**
 * A number, taken when the typing is done. A number out of range becomes the nearest in range.
 * @param {{ min: number, max: number, decimals?: number, label: string, value: number, onChange(value: number, isAdjusted: boolean): unknown }} props
 */
export function NumberInput({ min, max, decimals = 0, label, value, onChange }) {
  /** @param {InputEvent} event */
  function commit({ currentTarget: input }) {
    const typed = input.valueAsNumber;
    const rounded = Number(typed.toFixed(decimals));
    const nearest = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, rounded));
    input.valueAsNumber = nearest;
    onChange(nearest, nearest !== typed);
  }
  /** A browser may drop a decimal comma, which would turn 6,5 into 65. @param {globalThis.InputEvent} event */
  function readComma(event) {
    if (!decimals || event.data !== ",") return;
    event.preventDefault();
    document.execCommand("insertText", false, ".");
  }
  /** Only a new value replaces the text, so a render never wipes a half-typed number. @param {HTMLInputElement | null} input */
  function showValue(input) {
    if (!input || input.dataset.value === String(value)) return;
    input.dataset.value = String(value);
    input.value = String(value);
  }
  return (
    <input
      type="number"
      min={min}
      max={max}
      step={10 ** -decimals}
      aria-label={label}
      ref={showValue}
      onBeforeInput={readComma}
      onChange={commit}
    />
  );
}

/** @param {{ value: string, placeholder?: string, maxLength?: number, inputMode?: "numeric", onChange(text: string): unknown, onEnter(): unknown }} props */
export const TextInput = ({ onChange, onEnter: act, ...attributes }) => (
  <input
    type="text"
    autocomplete="off"
    {...attributes}
    onInput={(/** @type {InputEvent} */ { currentTarget }) => onChange(currentTarget.value)}
    onKeyDown={onEnter(act)}
  />
);

/** @param {{ label: string, onOpen(file: File): unknown }} props */
export function FileButton({ label, onOpen }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {InputEvent} event */
  function onChange({ currentTarget: input }) {
    if (input.files?.[0]) onOpen(input.files[0]);
    input.value = "";
  }
  return (
    <>
      <button onClick={() => picker.current?.click()}>{label}</button>
      <input type="file" hidden ref={picker} onChange={onChange} />
    </>
  );
}

/**
 * A box to paste into, and a function that sends its text, as Enter does. It is emptied if `take` resolves to true.
 * @param {string} label
 * @param {(text: string) => unknown} take
 */
export function pasteBox(label, take) {
  /** @type {{ current: HTMLTextAreaElement | null }} */
  const ref = { current: null };
  async function send() {
    const box = ref.current;
    if (box && (await take(box.value)) === true) box.value = "";
  }
  const box = (
    <textarea rows={2} aria-label={label} placeholder={label} ref={ref} onKeyDown={onEnter(send)} />
  );
  return /** @type {const} */ ([box, send]);
}

/** @param {() => unknown} act */
export const onEnter = (act) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  act();
};

/** @param {{ entries: [name: string, value: string][] }} props */
export const Facts = ({ entries }) => (
  <dl>
    {entries.map(([name, value]) => (
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
