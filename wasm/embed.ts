/** Writes each committed binary as a module, so that no bundler has an asset to lose. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { encodeBinary } from '../src-ts/engine/wasm/binary-text.ts';

const binaries = new URL('.', import.meta.url);
const modules = new URL('../src-ts/engine/wasm/embedded/', import.meta.url);

/** What would end or swallow an inline script. */
const MARKUP = /<\/script|<!--/i;

mkdirSync(modules, { recursive: true });
for (const file of readdirSync(binaries).filter((name) => name.endsWith('.wasm'))) {
  const text = encodeBinary(readFileSync(new URL(file, binaries)));
  if (MARKUP.test(text)) throw new Error(`As text, wasm/${file} holds HTML markup.`);
  writeFileSync(
    new URL(file.replace(/wasm$/, 'ts'), modules),
    `/* Written by wasm/embed.ts from wasm/${file}. */\nexport const binary: string = ${JSON.stringify(text)};\n`,
  );
}
