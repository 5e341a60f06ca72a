// Checks the styles against the oldest browsers that the docs promise.

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers: ["chrome >= 111", "firefox >= 121", "safari >= 16.4", "ios_saf >= 16.4"],
        ignorePartialSupport: true,
        // Each is missing only where it has no use: touch on a Mac, and grips and scroll bars on iOS.
        ignore: ["css-touch-action", "css-resize", "css-scrollbar"],
      },
    ],
    // The plugin misses a relative colour in oklch.
    "declaration-property-value-disallowed-list": { "/./": ["/\\(from /"] },
  },
};
