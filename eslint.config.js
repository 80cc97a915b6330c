/** ESLint's settings: strict typed rules for the source, and the rule that imports point one way. */
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const APPLICATIONS = ['bench-browser', 'demo-site', 'tests'];
const TOOLING = ['codegen', 'scripts', ...APPLICATIONS];
const TOP_AND_TOOLING = ['login', 'evm', ...TOOLING];

/** Forbids files under `folder` to import from the folders in `names`, even by `import()`. */
function forbidFolders(folder, names) {
  const regex = `^(\\.\\./)+(src-ts/)?(${names.join('|')})/`;
  const message = `This import runs against the layers: see docs/contributing/architecture.md.`;
  const selector = `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
  return {
    files: [`${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': ['error', { selector, message }],
    },
  };
}

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/.next/',
    '**/next-env.d.ts',
    'test-results/',
    'src-ts/**/embedded/',
  ]),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['tests/**/*.ts'], extends: [typescript.configs.recommended] },
  // An example's packages may not be installed, so only its own build checks its types.
  { files: ['docs/examples/**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  {
    files: ['**/*.ts'],
    ignores: ['tests/**', 'docs/examples/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // Imports point one way: login, evm → curves, pool → protocols → api → engine.
  forbidFolders('src-ts/engine', ['api', 'protocols', 'pool', 'curves', ...TOP_AND_TOOLING]),
  forbidFolders('src-ts/api', ['protocols', 'pool', 'curves', ...TOP_AND_TOOLING]),
  forbidFolders('src-ts/protocols', ['engine', 'pool', 'curves', ...TOP_AND_TOOLING]),
  forbidFolders('src-ts/pool', ['curves', ...TOP_AND_TOOLING]),
  forbidFolders('src-ts/curves', TOP_AND_TOOLING),
  forbidFolders('src-ts/evm', ['engine', 'login', ...TOOLING]),
  forbidFolders('src-ts/login', ['engine', ...TOOLING]),
  forbidFolders('src-ts/codegen', ['protocols', 'login', ...APPLICATIONS]),
  forbidFolders('src-ts/scripts', ['engine', 'api', 'protocols', 'login', ...APPLICATIONS]),
  forbidFolders('wasm', APPLICATIONS),
  // The site and the benchmarks use the library through its entry points, as any user does. Only the
  // experiments import its internals, to vary parameters that have no public option.
  forbidFolders('demo-site', ['src-ts(?!/scripts)', 'tests']),
  forbidFolders('bench-browser', ['src-ts', 'demo-site', 'tests']),
  forbidFolders('bench-browser/experiments', ['demo-site', 'tests']),
);
