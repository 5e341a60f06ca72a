// Small values that outlast a reload of one tab. Where the browser refuses storage, they are lost.

/** @param {string} name */
export function readNote(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`fourfall/${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, the note is removed. @type {(name: string, value: object | undefined) => void} */
export function writeNote(name, value) {
  try {
    if (value) sessionStorage.setItem(`fourfall/${name}`, JSON.stringify(value));
    else sessionStorage.removeItem(`fourfall/${name}`);
  } catch {
    // A note only helps a reload, so the game goes on without it.
  }
}
