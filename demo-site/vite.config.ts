import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const PAGES = ['index.html', 'login/index.html'];

export default defineConfig({
  base: './',
  appType: 'mpa',
  clearScreen: false,
  build: {
    // The server's Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { input: PAGES.map((page) => fileURLToPath(new URL(page, import.meta.url))) },
  },
  // Only a module worker can fetch each library when it is chosen.
  worker: { format: 'es' },
});
