// Run from the top of the project, as check.sh does.

import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 100, ignoreRegExpLiterals: true }],
      'no-eval': 'error',
      'no-restricted-properties': ['error', { property: 'innerHTML', message: 'Text stays text.' }],
      'no-shadow': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
