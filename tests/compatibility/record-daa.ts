/**
 * `npx tsx tests/compatibility/record-daa.ts <name>`: stores one of each of DAA's keys and messages
 * in stored/<name>/daa.json. What is there is never changed. Every secret in it is public.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { load } from 'pairlight/daa';

if (!process.argv[2]) throw new Error('See the first lines of this file.');
const [message, basename] = ['Grüße', 'zoë.example'];

const daa = await load();
const { issuerSecretKey, issuerPublicKey } = await daa.setup();
const moduleKey = daa.moduleKey();

const inner = daa.module(moduleKey);
const exchanges = [];
const module = {
  async commit(order) {
    exchanges.push({ order: order.slice(), commitment: await inner.commit(order) });
    return exchanges.at(-1).commitment;
  },
  async respond(challenge) {
    return Object.assign(exchanges.at(-1), { challenge, answer: await inner.respond(challenge) })
      .answer;
  },
};

const nonce = daa.nonce();
const { request, finish } = await (await daa.checkIssuer(issuerPublicKey)).join(module, { nonce });
const issued = daa.issue(issuerSecretKey, request, { nonce });
const credential = finish(issued.response);
const signature = await daa.sign(module, credential, message, { nonce, basename });

const recording = {
  ...{ issuerSecretKey, issuerPublicKey, moduleKey, credential, nonce, message, basename },
  joining: { request, ...issued, ...exchanges[0] },
  signing: {
    signature,
    pseudonym: daa.pseudonym(issuerPublicKey, message, signature, { nonce, basename }),
    ...exchanges[1],
  },
  unlinkable: await daa.sign(moduleKey, credential, message, { nonce }),
  rogueEntry: daa.rogueEntry(issuerPublicKey, moduleKey),
};

const folder = new URL(`stored/${process.argv[2]}/`, import.meta.url);
const inHex = (_, value) =>
  value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value;
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('daa.json', folder), `${JSON.stringify(recording, inHex, 2)}\n`, {
  flag: 'wx',
});
