import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of the modules in the file that `url` names. The app needs hidden source maps. */
export function sourcesOf(outDir: string, url: string) {
  const map = join(outDir, `${new URL(url, 'file:///').pathname}.map`);
  return existsSync(map) ? JSON.parse(readFileSync(map, 'utf8')).sources : [];
}

export const holdsJsEngine = (outDir: string, url: string) =>
  sourcesOf(outDir, url).some((path) => path.includes('/engine/js/'));
