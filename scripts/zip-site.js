// Packs the built site as one folder, which can be dropped on any static host.

import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { zipSync } from "fflate";

const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((file) => statSync(`dist/${file}`).isFile())
  .map((file) => [`${name}/${file.replaceAll(sep, "/")}`, readFileSync(`dist/${file}`)]);

const zip = `release/${name}-${version}.zip`;
writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 9 }));
console.log(zip);
