import { memoryStorage } from 'pairlight/mpin/client';
import { expect, test } from 'vitest';
import { ALICE, createApp, ORIGIN, PIN, WELCOME } from './support.ts';

test("two logins on one origin keep each other's tokens", async () => {
  const storage = memoryStorage();
  const main = await (await createApp()).enrolled(ALICE, '1111', { storage });
  const admin = await (
    await createApp()
  ).enrolled(ALICE, '2222', { storage, url: `${ORIGIN}/admin` });
  for (let i = 0; i < 2; i++) {
    expect(await main.tryPin('1111')).toEqual(WELCOME);
    expect(await admin.tryPin('2222')).toEqual(WELCOME);
  }
  expect(await storage.list()).toHaveLength(2);
});

test('a token follows its login to a new path, and is replaced there', async () => {
  const app = await createApp();
  const { storage } = await app.enrolled();
  const moved = await app.open({ storage, url: `${ORIGIN}/v2/login` });
  expect(await moved.changePin({ userId: ALICE, oldPin: PIN, newPin: '2222' })).toEqual({
    ok: true,
  });
  expect(await moved.tryPin('2222')).toEqual(WELCOME);
  expect(await storage.list()).toMatchObject([{ url: `${ORIGIN}/v2/login` }]);
});
