export default {
  extends: "stylelint-config-recommended",
  plugins: "stylelint-no-unsupported-browser-features",
  rules: {
    "no-descending-specificity": null,
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: ["ios_saf 15.0-15.1"], ignorePartialSupport: true },
    ],
  },
};
