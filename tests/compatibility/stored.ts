/** What earlier versions stored: see record.ts. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

export const STORED = fileURLToPath(new URL('stored', import.meta.url));

/**
 * Calls `define` in a suite for each recording that has the file `needed`, with the means to read
 * its files.
 */
export function describeRecordings(define, needed) {
  const names = readdirSync(STORED).filter((name) => existsSync(join(STORED, name, needed)));
  describe.each(names)('stored by %s', (name) => {
    const path = (file) => join(STORED, name, file);
    const text = (file) => readFileSync(path(file), 'utf8');
    define({ path, text, json: (file) => JSON.parse(text(file)) });
  });
}
