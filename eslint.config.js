import { createRequire } from "node:module";
import css from "@eslint/css";
import js from "@eslint/js";
import imports from "eslint-plugin-import-x";
import globals from "globals";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The message `load.old-browser` and docs/manual/embedding.md name the same. */
const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, edge: 111, firefox: 121 };
/** What game_web/browsers.js supplies, and what the code looks for before it uses it. */
const ALLOWED = ["AbortSignal.any", "Navigator.audioSession"];
const message = `It is missing from one of the oldest browsers supported: ${JSON.stringify(OLDEST)}`;

const isMissing = ({ __compat }) =>
  Object.entries(OLDEST).some(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .every((way) => way.prefix || way.flags || !(parseFloat(String(way.version_added).replace("≤", "")) <= oldest)),
  );

/** From MDN's data. ESLint knows no types, so a member is refused when no interface has it in every browser. */
const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([object, features]) =>
  Object.entries(features)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({ object, property: name.replace(/_static$/, ""), isMissing: isMissing(feature) })),
);
const everywhere = new Set(members.filter((each) => !each.isMissing).map((each) => each.property));
const missing = members.filter((each) => each.isMissing && !ALLOWED.includes(`${each.object}.${each.property}`));
/** Our own objects have members with one-word names too. */
const names = new Set(missing.map((each) => each.property).filter((name) => /[A-Z]/.test(name) && !everywhere.has(name)));
const newGlobals = Object.keys(api).filter((name) => api[name].__compat && isMissing(api[name]));
const newFunctions = missing.filter((each) => each.object === "Window").map((each) => each.property);

/** They have all the CSS that every browser had in 2022. Of the rest, these are safe: they have it, or can do without. */
const STYLES = {
  available: 2022,
  allowAtRules: ["container", "page"],
  allowFunctions: ["color-mix"],
  allowMediaConditions: ["scripting"],
  allowSelectors: ["has", "fullscreen", "popover-open"],
  allowUnits: ["cqw"],
  allowPropertyValues: { "font-family": ["ui-monospace"] },
  allowProperties: [
    ...["container", "container-type", "outline", "resize", "user-select", "accent-color", "overscroll-behavior", "page"],
    ...["content-visibility", "contain-intrinsic-block-size", "overflow-clip-margin", "position-try-fallbacks"],
    ...["scrollbar-width", "forced-color-adjust", "font-variant-emoji"],
  ],
};

export default [
  { ignores: [".venv/", ".tools/", "site/", ".site-*/", "**/.canfield/", "examples/*/site/", "tests/fixtures/"] },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", STYLES] },
  },
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2023, globals: { ...globals.browser, ...globals.serviceworker } },
    plugins: { imports },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "imports/no-cycle": "error",
      "no-restricted-globals": ["error", ...[...new Set([...newGlobals, ...newFunctions])].map((name) => ({ name, message }))],
      "no-restricted-syntax": ["error", { selector: `MemberExpression[computed=false] > Identifier.property[name=/^(${[...names].join("|")})$/]`, message }],
      "no-restricted-properties": ["error", ...missing.map(({ object, property }) => ({ object, property, message }))],
    },
  },
];
