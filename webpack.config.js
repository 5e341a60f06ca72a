import { createHash } from "node:crypto";
import { resolve } from "node:path";
import CopyPlugin from "copy-webpack-plugin";
import MinimizerPlugin from "minimizer-webpack-plugin";
import { InjectManifest } from "workbox-webpack-plugin";
import { writeLicenses } from "./scripts/licenses.js";

/** @import { Compilation, Configuration, WebpackPluginFunction } from "webpack" */

const SPLIT_WORDS = "./scripts/split-words.js";

const offlineCopy = () =>
  new InjectManifest({
    swSrc: "./www/offline.js",
    swDest: "sw.js",
    // The page's own files are left out, since a host may edit them.
    include: [/^fourfall\.js$/, /\.[\da-f]{8}\./],
    // With each file's hash, a copy made in the middle of an upload fails instead of mixing versions.
    manifestTransforms: [
      (entries, compilation) => ({
        manifest: entries.map((entry) => {
          const bytes = /** @type {Compilation} */ (compilation).assets[entry.url].buffer();
          return {
            ...entry,
            integrity: `sha256-${createHash("sha256").update(bytes).digest("base64")}`,
          };
        }),
      }),
    ],
  });

/** The page preloads the engine beside the script, so it needs the name with the hash. @type {WebpackPluginFunction} */
const nameEngineInPage = ({ hooks, webpack: { Compilation, sources } }) =>
  hooks.thisCompilation.tap("engine", (compilation) => {
    const stage = Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
    // A hash that changes later is put right by webpack.
    compilation.hooks.processAssets.tap({ name: "engine", stage }, (assets) => {
      const engine = String(Object.keys(assets).find((name) => name.startsWith("fourfall_bg.")));
      const page = String(assets["index.html"].source()).replace("fourfall_bg.wasm", engine);
      compilation.updateAsset("index.html", new sources.RawSource(page));
    });
  });

/** @type {(env: unknown, argv: { mode: string }) => Configuration & { devServer: object }} */
export default (_, { mode }) => ({
  entry: { fourfall: "./www/main.js" },
  experiments: { css: false, html: false },
  devtool: false,
  output: {
    module: true,
    library: { type: "module" },
    clean: true,
    filename: "[name].js",
    // Only the entry keeps its name, so a cache can never pair it with parts of another version.
    chunkFilename: "[name].[contenthash:8].js",
    assetModuleFilename: "[name].[contenthash:8][ext]",
  },
  // The page takes the engine in two parts, of which this is the first.
  resolve: { alias: { [resolve("pkg/fourfall_bg.wasm")]: resolve("pkg/parts/fourfall_bg.wasm") } },
  module: {
    rules: [
      { test: /\.css$/, type: "asset/source", use: "./scripts/minify-css.js" },
      // With a copy of its own, what only the network uses of valibot stays out of the first download.
      { test: /valibot/, issuer: /www.net/, layer: "net" },
      { test: /en\.json$/, issuer: /words\.js$/, loader: SPLIT_WORDS },
      { test: /en\.json$/, issuer: /rest\.js$/, loader: SPLIT_WORDS, options: { isLater: true } },
    ],
    parser: { javascript: { worker: ["startWorker() from ./start.js"] } },
  },
  // webpack's own minifier can move an argument out of its variables' scope, so Terser is used.
  optimization: {
    moduleIds: "size",
    mangleExports: "size",
    minimizer: [
      new MinimizerPlugin({
        minify: MinimizerPlugin.terserMinify,
        minimizerOptions: {
          module: true,
          ecma: 2022,
          compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
        },
      }),
    ],
  },
  plugins: [
    new CopyPlugin({
      patterns: [
        "index.html",
        "www/page",
        // Examples are there to be read, so they are not minified.
        { from: "examples/*.{html,js}", info: { minimized: true } },
        { from: "pkg/fourfall{.js,_bg.wasm}" },
      ],
    }),
    nameEngineInPage,
    writeLicenses,
    mode === "production" && offlineCopy(),
  ],
  // A test holds the first download to a stricter limit.
  performance: false,
  stats: "errors-warnings",
  devServer: {
    host: "localhost",
    static: false,
    hot: false,
    client: false,
    webSocketServer: false,
  },
});
