import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Forbids, in `files`, the imports that match `regex`. */
function forbidImports(files, regex, message) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', 'test-results/', 'src-ts/engine/wasm/embedded/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['tests/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  forbidImports(['src-ts/engine/**'], '/(api|protocols|codegen)/', 'Engines are the lowest layer.'),
  forbidImports(['src-ts/api/**'], '/(protocols|codegen)/', 'The API stands on engines alone.'),
  forbidImports(['src-ts/protocols/**'], '/(engine|codegen)/', 'Protocols stand on the API alone.'),
  forbidImports(['demo-site/**', 'bench-browser/**'], '/src-ts/', 'Use a published entry point.'),
);
