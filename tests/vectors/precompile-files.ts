/** Every file of vectors for the EVM's precompiles, with the function and the address that it tests. */

const BN254 = { add: 0x06, mul: 0x07, pairing: 0x08 };

/** A single product is the sum of one term. */
const BLS = [
  ['add_G1', 'addG1', 0x0b],
  ['mul_G1', 'msmG1', 0x0c],
  ['msm_G1', 'msmG1', 0x0c, 'extra-'],
  ['add_G2', 'addG2', 0x0d],
  ['mul_G2', 'msmG2', 0x0e],
  ['msm_G2', 'msmG2', 0x0e, 'extra-'],
  ['pairing_check', 'pairingCheck', 0x0f],
  ['map_fp_to_G1', 'mapFPtoG1', 0x10, 'extra-'],
  ['map_fp2_to_G2', 'mapFP2toG2', 0x11, 'extra-'],
];

export const PRECOMPILE_FILES = [
  ...Object.entries(BN254).flatMap(([method, address]) =>
    ['', 'fail-'].map((kind) => ({
      path: `eip-196-197/${kind}${method}.json`,
      curve: 'bn254',
      method,
      address,
    })),
  ),
  ...BLS.flatMap(([file, method, address, ...kinds]) =>
    ['', 'fail-', ...kinds].map((kind) => ({
      path: `eip-2537/${kind}${file}_bls.json`,
      curve: 'bls',
      method,
      address,
    })),
  ),
];
