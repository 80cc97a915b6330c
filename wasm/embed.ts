/** Writes each committed binary as a module, so that no bundler has an asset to lose. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const binaries = new URL('.', import.meta.url);
const modules = new URL('../src-ts/engine/wasm/embedded/', import.meta.url);

mkdirSync(modules, { recursive: true });
for (const file of readdirSync(binaries).filter((name) => name.endsWith('.wasm'))) {
  const base64 = readFileSync(new URL(file, binaries)).toString('base64');
  writeFileSync(
    new URL(file.replace(/wasm$/, 'ts'), modules),
    `/* Written by wasm/embed.ts from wasm/${file}. */\nexport const binary: string = '${base64}';\n`,
  );
}
