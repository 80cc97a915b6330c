/** Set-up that runs the suites of the login's rules on `sqliteStore` and `d1Store`. */
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Miniflare } from 'miniflare';
import { d1Store, sqliteStore } from 'pairlight/mpin/server';
import { afterAll, expect, onTestFinished } from 'vitest';
import { STORE_KINDS, STORES, temporaryFolder } from '../../login/databases.ts';
import { bindingOver, relayTo, relayWorker } from './d1.ts';

STORE_KINDS.set('node:sqlite', async () => {
  const path = join(temporaryFolder(), 'login.db');
  return () => {
    const db = new DatabaseSync(path);
    onTestFinished(() => db.close());
    db.exec('PRAGMA synchronous = OFF');
    return sqliteStore(db);
  };
});

// One workerd serves the whole test file. It creates a database only when that is first used.
const unusedBindings = Array.from({ length: 64 }, (_, i) => `DB${i}`);
const miniflare = new Miniflare(relayWorker([...unusedBindings]));
afterAll(() => miniflare.dispose());

STORE_KINDS.set('D1', async () => {
  expect(unusedBindings, 'This test file needs more D1 databases.').not.toHaveLength(0);
  const db = bindingOver(relayTo(miniflare, unusedBindings.pop()));
  return () => d1Store(db);
});

STORES.splice(0, STORES.length, 'node:sqlite', 'D1');
