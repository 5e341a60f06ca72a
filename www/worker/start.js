// webpack.config.js names this function, so that the address given to it is built as a worker.

/**
 * A worker's script must be of the page's own origin, so one from elsewhere is imported by a blob.
 * @param {URL} url
 */
export function startWorker(url) {
  if (url.origin === location.origin) return new Worker(url, { type: "module" });
  const blob = new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" });
  const address = URL.createObjectURL(blob);
  const worker = new Worker(address, { type: "module" });
  URL.revokeObjectURL(address);
  return worker;
}
