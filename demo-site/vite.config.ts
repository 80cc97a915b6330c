import { defineConfig } from 'vite';

const DEFAULT_PORT = 4173;

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

function readPort(text = ''): number {
  if (text === '') return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a number from 0 to 65535, not "${text}".`);
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  clearScreen: false,
  // The policy refuses data: URLs.
  build: { assetsInlineLimit: 0 },
  // Only a module worker can fetch each library when it is chosen.
  worker: { format: 'es' },
  preview: {
    host: '127.0.0.1',
    port: readPort(process.env.PORT),
    strictPort: true,
    headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
  },
});
