import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DATABASES, describeOn, emptyDatabase } from '../login/databases.ts';
import { createVisitor, scratchPath, startSite } from './site.ts';

const ALICE = 'alice@example.com';

describeOn(DATABASES, (kind) => {
  const freshSettings = async () => ({
    PAIRLIGHT_DATA_DIR: scratchPath(),
    DATABASE_URL: kind === 'PostgreSQL' ? await emptyDatabase(kind) : '',
  });

  it('keeps its secrets, devices, spent attempts and sessions over a restart', async () => {
    const env = await freshSettings();
    const visitor = createVisitor(ALICE);
    const before = await startSite(env);
    await visitor.enrol(before.origin, '0042');
    expect(await visitor.logIn(before.origin, '0042')).toMatchObject({ ok: true });
    expect(await visitor.logIn(before.origin, '0000')).toMatchObject({ attemptsLeft: 2 });
    expect(await before.stop(), 'the exit code').toBe(0);

    const { origin } = await startSite(env);
    expect(await visitor.signedInAs(origin)).toBe(ALICE);
    expect(await visitor.logIn(origin, '0000')).toMatchObject({ attemptsLeft: 1 });
    expect(await visitor.logIn(origin, '0042')).toEqual({ ok: true, data: { userId: ALICE } });
    await visitor.signOut(origin);
    expect(await visitor.signedInAs(origin)).toBeNull();
    expect(existsSync(join(env.PAIRLIGHT_DATA_DIR, 'site.sqlite'))).toBe(kind === 'SQLite');
  });

  it('gives two servers that start together the same secrets, devices and sessions', async () => {
    const env = await freshSettings();
    const [first, second] = await Promise.all([startSite(env), startSite(env)]);
    const visitor = createVisitor(ALICE);
    await visitor.enrol(first.origin, '0042');
    expect(await visitor.logIn(second.origin, '0042')).toMatchObject({ ok: true });
    expect(await visitor.signedInAs(first.origin)).toBe(ALICE);
  });
});
