/**
 * `npm run bench:proofs -- [--rounds n] [row…]` times Groth16, KZG and the EVM's precompiles against
 * the libraries that people use for them, in interleaved rounds.
 */
import { parseArgs } from 'node:util';
import { printRows } from '../big-jobs/print-rows.ts';
import { GROTH16_ROWS } from './groth16.ts';
import { KZG_ROWS } from './kzg.ts';
import { PRECOMPILE_ROWS } from './precompiles.ts';

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '11' } },
  allowPositionals: true,
});
const rows = { ...PRECOMPILE_ROWS, ...GROTH16_ROWS, ...KZG_ROWS };
await printRows(rows, positionals.length > 0 ? positionals : Object.keys(rows), values.rounds);
process.exit(); // snarkjs's workers would keep the process alive.
