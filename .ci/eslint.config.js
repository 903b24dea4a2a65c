const js = require('@eslint/js')
const globals = require('globals')

module.exports = [
  { ignores: ['.venv', '**/node_modules'] },
  js.configs.recommended,
  {
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' }
  },
  { files: ['npcbot/console/static/*.js'], languageOptions: { sourceType: 'module', globals: globals.browser } }
]
