import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

// OBS 28 to 30 embed Chromium 103, so nothing here may be newer. ES2022 is the syntax that it knows,
// tsconfig.json's "lib" limits the built-ins likewise, compat checks the web APIs, and stylelint the CSS.
const asText = "Build elements with lib/dom.js, so that users' words stay text.";

export default [
  js.configs.recommended,
  compat.configs['flat/recommended'],
  {
    languageOptions: { ecmaVersion: 2022, sourceType: 'module', globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', message: asText },
        { property: 'outerHTML', message: asText },
        { property: 'insertAdjacentHTML', message: asText },
      ],
    },
  },
];
