import CopyPlugin from "copy-webpack-plugin";

/** @type {import("webpack").Configuration & { devServer: import("webpack-dev-server").Configuration }} */
export default {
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
  module: { rules: [{ test: /\.css$/, type: "asset/source" }] },
  plugins: [
    new CopyPlugin({
      patterns: [
        "index.html",
        "www/page",
        // Examples are there to be read, so they are not minified.
        { from: "examples", to: "examples", info: { minimized: true } },
        { from: "pkg/fourfall{.js,_bg.wasm}" },
      ],
    }),
  ],
  stats: "errors-warnings",
  devServer: {
    host: "localhost",
    static: false,
    hot: false,
    client: false,
    webSocketServer: false,
  },
};
