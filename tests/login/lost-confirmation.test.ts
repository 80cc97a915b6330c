/** The server confirmed a device, the reply was lost, and the user does not simply repeat the call. */
import { memoryStore } from 'pairlight/mpin/server';
import { expect, test, vi } from 'vitest';
import { ALICE, createApp, failureOf, PIN, WELCOME, wrongPin } from './support.ts';

/** A tab whose next `confirm` gets no reply once `loseNext` has been called. */
async function unluckyTab(options) {
  const app = await createApp(options);
  let isDoomed = false;
  const tab = await app.open({
    async fetch(url, init) {
      const response = await app.fetch(url, init);
      if (!isDoomed || JSON.parse(init.body).step !== 'confirm') return response;
      isDoomed = false;
      throw new TypeError('The connection was lost.');
    },
  });
  async function losingReply(call) {
    isDoomed = true;
    await expect(call()).rejects.toMatchObject(failureOf('network-error'));
  }
  const failures = async () => (await app.login.devices(ALICE))[0].failures;
  return { tab, code: await app.login.invite(ALICE), losingReply, failures };
}

async function afterLostChange(options) {
  const { tab, code, losingReply, failures } = await unluckyTab(options);
  const change = (oldPin, newPin) => tab.changePin({ userId: ALICE, oldPin, newPin });
  await tab.enroll({ code, pin: '1111' });
  await losingReply(() => change('1111', '2222'));
  return { tab, change, failures };
}

test('a right PIN on the last attempt changes the PIN', async () => {
  const { tab, change } = await afterLostChange();
  expect(await tab.tryPin('1111')).toEqual(wrongPin(2));
  expect(await tab.tryPin('1111')).toEqual(wrongPin(1));
  expect(await change('2222', '3333')).toEqual({ ok: true });
  expect(await tab.tryPin('3333')).toEqual(WELCOME);
});

test('only the first call spends an attempt to learn whether it is a repeat', async () => {
  const { change, failures } = await afterLostChange();
  expect(await change('1111', '3333')).toEqual(wrongPin(1));
  expect(await failures()).toBe(2);
  expect(await change('2222', '3333')).toEqual({ ok: true });
});

test('a repeat that meets a failing store costs no attempt, and can be repeated', async () => {
  const store = { ...memoryStore() };
  const findSlot = vi.spyOn(store, 'findSlot');
  const { tab, change, failures } = await afterLostChange({ store });
  findSlot.mockRejectedValueOnce(new Error('The store is down.'));
  await expect(change('1111', '2222')).rejects.toMatchObject(failureOf('server-error'));
  expect(await failures()).toBe(0);
  expect(await change('1111', '2222')).toEqual({ ok: true });
  expect(await tab.tryPin('2222')).toEqual(WELCOME);
});

test('repeating an enrolment with another PIN cannot lock the device', async () => {
  const { tab, code, losingReply, failures } = await unluckyTab();
  await losingReply(() => tab.enroll({ code, pin: PIN }));
  for (let i = 0; i < 4; i++) {
    await expect(tab.enroll({ code, pin: '2222' })).rejects.toMatchObject(
      failureOf('invalid-invitation'),
    );
  }
  expect(await failures()).toBe(1);
  expect(await tab.tryPin(PIN)).toEqual(WELCOME);
});
