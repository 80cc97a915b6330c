import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

/** Tests import the published names, and get the sources behind them. */
const alias = Object.entries(manifest.exports)
  .filter(([, target]) => target.startsWith('./dist/'))
  .map(([entry, target]) => ({
    find: new RegExp(`^pairlight${entry.slice(1)}$`),
    replacement: fileURLToPath(
      new URL(target.replace(/^\.\/dist(.*)\.js$/, './src-ts$1.ts'), import.meta.url),
    ),
  }));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
  },
});
