// The attributes that are only on or off.

/** Vue and React 18 write `false` as the attribute's value, so that means off. @type {(element: Element, flag: string) => boolean} */
export const isOn = (element, flag) =>
  (element.getAttribute(flag) ?? "false").trim().toLowerCase() !== "false";
