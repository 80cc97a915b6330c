/**
 * `npm run bench:big-jobs -- [--rounds n] [row…]` times large jobs
 * against the fastest other libraries, in interleaved rounds. rows.ts has the rows, and this file adds
 * two more: `blst-1000`, and `pairing`, which needs `--against` with another build's bls12-381.js.
 */
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import blst from '@chainsafe/blst';
import { load } from 'pairlight/bls12-381';
import { printRows } from './print-rows.ts';
import { batchOnTwoThreads, ensure, type Row, ROWS, type Signed } from './rows.ts';

const { values, positionals } = parseArgs({
  options: {
    against: { type: 'string' },
    rounds: { type: 'string', default: '11' },
  },
  allowPositionals: true,
});

/**
 * At its first batch, blst starts a thread for each core that the calling thread may use, and those
 * threads inherit that restriction. This needs Linux's `taskset`.
 */
function onOneCore(firstBatch: () => void): void {
  const taskset = (...args: string[]): string =>
    execFileSync('taskset', ['-pc', ...args, String(process.pid)], { encoding: 'utf8' });
  const cores = taskset().split(': ')[1].trim();
  taskset(String(Number.parseInt(cores)));
  firstBatch();
  taskset(cores);
}

/** Decodes and validates keys and signatures, as pairlight does. */
function blstBatch(items: Signed): boolean {
  const sets = items.map(({ publicKey, message, signature }) => ({
    msg: message,
    pk: blst.PublicKey.fromBytes(publicKey, true),
    sig: blst.Signature.fromBytes(signature, true, true),
  }));
  return blst.verifyMultipleAggregateSignatures(sets, false, false);
}

const pairing: Row = async () => {
  if (values.against === undefined) throw new Error('The row `pairing` needs --against.');
  const other = (await import(pathToFileURL(values.against).href)) as { load: typeof load };
  const [ours, theirs] = [await load(), await other.load()].map(
    (curve) => () => curve.pairing(curve.G1.generator, curve.G2.generator),
  );
  ensure(ours().toHex() === theirs().toHex());
  return { 'this build': ours, 'the other build': theirs };
};

const rows: Partial<Record<string, Row>> = {
  ...ROWS,
  pairing,
  'blst-1000': batchOnTwoThreads((items) => {
    onOneCore(() => blstBatch(items));
    return { 'blst, on one core': () => blstBatch(items) };
  }),
};
await printRows(rows, positionals.length > 0 ? positionals : Object.keys(ROWS), values.rounds);
