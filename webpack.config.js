import { createHash } from "node:crypto";
import CopyPlugin from "copy-webpack-plugin";
import MinimizerPlugin from "minimizer-webpack-plugin";
import { InjectManifest } from "workbox-webpack-plugin";
import { writeLicenses } from "./scripts/licenses.js";

/** @import { Compilation, Configuration, WebpackPluginFunction } from "webpack" */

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
      const engine = String(Object.keys(assets).find((name) => name.startsWith("page_bg.")));
      const page = String(assets["index.html"].source()).replace("page_bg.wasm", engine);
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
  module: {
    rules: [
      {
        test: /\.jsx$/,
        loader: "esbuild-loader",
        options: { target: "es2022", jsx: "automatic", jsxImportSource: "preact" },
      },
      { test: /@trystero-p2p.core.dist.room\.mjs$/, loader: "./scripts/leave-on-pagehide.js" },
      { test: /en\.json$/, issuer: /i18n.words\.js$/, loader: "./scripts/first-words.js" },
      // A shadow root adopts its styles as text, which webpack's minifier does not look into.
      {
        test: /\.css$/,
        type: "asset/source",
        loader: "esbuild-loader",
        options: { loader: "css", minify: true, target: "esnext" },
      },
    ],
    parser: {
      javascript: {
        worker: ["startWorker() from ./start.js", "*context.audioWorklet.addModule()"],
      },
    },
  },
  // webpack's own minifier can move an argument out of its variables' scope, so Terser is used.
  optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.terserMinify })] },
  plugins: [
    new CopyPlugin({
      patterns: [
        "index.html",
        "www/page",
        // Examples are there to be read, so they are not minified.
        { from: "examples/*.{html,js,txt}", info: { minimized: true } },
        { from: "pkg/fourfall{.js,_bg.wasm}" },
      ],
    }),
    nameEngineInPage,
    writeLicenses,
    mode === "production" && offlineCopy(),
  ],
  // A test guards the size of the first download.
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
