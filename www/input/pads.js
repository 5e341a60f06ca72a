// The gamepads that the page can see.

export function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // An insecure page, or an iframe without leave, has none.
    return [];
  }
}
