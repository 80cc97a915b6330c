/** `pairlight/evm` against every case of EIP-196, EIP-197 and EIP-2537, on both engines. */
import { loadPrecompiles } from 'pairlight/evm';
import { describe, expect } from 'vitest';
import { hex } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import { testVectors } from '../support/vectors.ts';
import { PRECOMPILE_FILES } from './precompile-files.ts';

const CODES = {
  length: 'invalid-length',
  range: 'out-of-range',
  curve: 'not-on-curve',
  subgroup: 'not-in-subgroup',
  'invalid input length': 'invalid-length',
  'invalid field element top bytes': 'out-of-range',
  'invalid fp.Element encoding': 'out-of-range',
  'invalid point: not on curve': 'not-on-curve',
  'g1 point is not in the correct subgroup': 'not-in-subgroup',
  'g2 point is not in the correct subgroup': 'not-in-subgroup',
};

describe.each(['wasm', 'js'])('on %s', async (engine) => {
  const precompiles = await loadPrecompiles({ engine });
  for (const { path, curve, method } of PRECOMPILE_FILES) {
    testVectors(path, ({ Input, Expected, ExpectedError }) => {
      const call = () => precompiles[curve][method](Buffer.from(Input, 'hex'));
      if (ExpectedError) expectRefusal(call, CODES[ExpectedError]);
      else expect(hex(call())).toBe(Expected);
    });
  }
});
