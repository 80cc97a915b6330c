/** Real beacons of drand's BLS12-381 chains, checked with the API alone. */
import { sha256 } from '@noble/hashes/sha2.js';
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
};

const onBls12_381 = (cases) => cases.filter(({ scheme }) => !scheme.includes('bn254'));
const hashHex = (...parts) => sha256(hexToBytes(parts.join('')));

describeSubjects(
  ({ curve }) => {
    testVectors(
      'drand/beacons.json',
      (beacon) => {
        const { keys, signatures, dst, isChained } = SCHEMES[beacon.scheme];
        const message = hashHex(
          isChained ? beacon.previousSignature : '',
          integerToHex(beacon.round, 8),
        );
        const pairs = [
          [curve[keys].fromBytes(beacon.publicKey), curve[signatures].hash(message, { dst })],
          [curve[keys].generator.neg(), curve[signatures].fromBytes(beacon.signature)],
        ];
        const isSigned = curve.pairingCheck(
          keys === 'G1' ? pairs : pairs.map((pair) => pair.reverse()),
        );
        const isDerived = bytesToHex(hashHex(beacon.signature)) === beacon.randomness;
        expect(isSigned && isDerived).toBe(beacon.valid);
      },
      onBls12_381,
    );

    testVectors(
      'drand/chains.json',
      (chain) => {
        const hash = hashHex(
          integerToHex(chain.period, 4),
          integerToHex(chain.genesisTime, 8),
          curve[SCHEMES[chain.scheme].keys].fromBytes(chain.publicKey).toHex(),
          chain.genesisSeed,
          chain.beaconId === 'default' ? '' : bytesToHex(utf8ToBytes(chain.beaconId)),
        );
        expect(bytesToHex(hash)).toBe(chain.hash);
      },
      (_, chains) =>
        onBls12_381(Object.entries(chains).map(([name, chain]) => ({ name, ...chain }))),
    );
  },
  ['bls12-381'],
);
