/** Real beacons of drand's chains, checked with the API alone. */
import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { expect } from 'vitest';
import { integerToHex } from '../model/encoding.ts';
import { describeSubjects } from '../support/subjects.ts';
import { testVectors } from '../support/vectors.ts';

const tagFor = (group) => `BLS_SIG_BLS12381${group}_XMD:SHA-256_SSWU_RO_NUL_`;

const SCHEMES = {
  'pedersen-bls-chained': { keys: 'G1', signatures: 'G2', dst: tagFor('G2'), isChained: true },
  'pedersen-bls-unchained': { keys: 'G1', signatures: 'G2', dst: tagFor('G2') },
  'bls-unchained-g1-rfc9380': { keys: 'G2', signatures: 'G1', dst: tagFor('G1') },
  // A mistake that its chain has to keep: G2's tag on a hash to G1.
  'bls-unchained-on-g1': { keys: 'G2', signatures: 'G1', dst: tagFor('G2') },
  'bls-bn254-unchained-on-g1': {
    keys: 'G2',
    signatures: 'G1',
    dst: 'BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_',
    hash: keccak_256,
    compressed: false,
  },
};

const curveOf = ({ scheme }) => (scheme.includes('bn254') ? 'bn254' : 'bls12-381');
const hashHex = (...parts) => sha256(hexToBytes(parts.join('')));

describeSubjects(
  ({ curve }) => {
    const onThisCurve = (cases) => cases.filter((vector) => curveOf(vector) === curve.name);

    testVectors(
      'drand/beacons.json',
      (beacon) => {
        const { keys, signatures, dst, hash, isChained } = SCHEMES[beacon.scheme];
        const message = (hash ?? sha256)(
          hexToBytes((isChained ? beacon.previousSignature : '') + integerToHex(beacon.round, 8)),
        );
        const pairs = [
          [curve[keys].fromBytes(beacon.publicKey), curve[signatures].hash(message, { dst, hash })],
          [curve[keys].generator.neg(), curve[signatures].fromBytes(beacon.signature)],
        ];
        const isSigned = curve.pairingCheck(
          keys === 'G1' ? pairs : pairs.map((pair) => pair.reverse()),
        );
        const isDerived = bytesToHex(hashHex(beacon.signature)) === beacon.randomness;
        expect(isSigned && isDerived).toBe(beacon.valid);
      },
      onThisCurve,
    );

    testVectors(
      'drand/chains.json',
      (chain) => {
        const { keys, compressed } = SCHEMES[chain.scheme];
        const hash = hashHex(
          integerToHex(chain.period, 4),
          integerToHex(chain.genesisTime, 8),
          curve[keys].fromBytes(chain.publicKey).toHex({ compressed }),
          chain.genesisSeed,
          chain.beaconId === 'default' ? '' : bytesToHex(utf8ToBytes(chain.beaconId)),
        );
        expect(bytesToHex(hash)).toBe(chain.hash);
      },
      (_, chains) =>
        onThisCurve(Object.entries(chains).map(([name, chain]) => ({ name, ...chain }))),
    );
  },
  ['bls12-381', 'bn254'],
);
