// The attributes that are only on or off.

/** Vue and React 18 write `false` as the attribute's value, and a template may write one of the others. */
const OFF = ["false", "0", "no", "off"];

/** @type {(element: Element, flag: string) => boolean} */
export const isOn = (element, flag) =>
  !OFF.includes((element.getAttribute(flag) ?? "false").trim().toLowerCase());
