// A webpack loader. The stylesheets ship as strings, which webpack's own minifier does not see into.

import { transform } from "lightningcss";

/** @param {string} css */
export default (css) =>
  transform({ filename: "", code: Buffer.from(css), minify: true }).code.toString();
