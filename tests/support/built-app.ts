import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Whether the file that `url` names has any of the JS engine. The app needs hidden source maps. */
export function holdsJsEngine(outDir: string, url: string) {
  const map = join(outDir, `${new URL(url, 'file:///').pathname}.map`);
  if (!existsSync(map)) return false;
  return JSON.parse(readFileSync(map, 'utf8')).sources.some((path) => path.includes('/engine/js/'));
}
