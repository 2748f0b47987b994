export default {
  extends: "stylelint-config-recommended",
  plugins: "stylelint-no-unsupported-browser-features",
  rules: {
    "no-descending-specificity": null,
    // What Safari 15.0 lacks, and the plugin does not catch.
    "property-disallowed-list": [/^(accent-color|contain|content-visibility|scrollbar-|text-wrap)/],
    "function-disallowed-list": [/^(color-mix|light-dark|oklab|oklch|round|sin|cos)$/],
    "declaration-property-value-disallowed-list": { "/^overflow/": [/clip/] },
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: ["ios_saf 15.0-15.1"], ignorePartialSupport: true },
    ],
  },
};
