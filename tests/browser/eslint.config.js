// The page's scripts share one scope, so `npm run lint` joins them and lints the whole.
import js from "@eslint/js";
import globals from "globals";

export default [js.configs.recommended, { languageOptions: { globals: { ...globals.browser, ...globals.node } } }];
