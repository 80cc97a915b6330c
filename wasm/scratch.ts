import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends an empty folder to `use`. */
export function inScratch<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'pairlight-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
