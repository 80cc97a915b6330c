/** Recognises the setup from Ethereum's KZG ceremony. tests/kzg/setup.test.ts checks these values. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '../../../api/hex.ts';
import type { PartName, SetupBytes } from './forms.ts';

/** τ·g2, which is all that the verifier of points and blobs needs. */
export const MAINNET_TAU =
  'b5bfd7dd8cdeb128843bc287230af38926187075cbfbefa81009a2ce615ac53d2914e5870cb452d2afaaab24f3499f72' +
  '185cbfee53492714734429b7b38608e23926c911cceceac9a36851477ba4c60b087041de621000edc98edada20c1def2';

/** SHA-256 of each part's points. The two encodings differ in length, so neither passes for the other. */
const DIGESTS: Readonly<Record<PartName, readonly string[]>> = {
  g1_lagrange: [
    '52c7615a9bd3eb20df67eb5a81ee701c96787c82a5ff638740b54fbadfde960b',
    '6758e7d4ec7e5f45c31441f7edc97eee5947f933a6479f4b283d1eaf86848397',
  ],
  g2_monomial: [
    'd0d2cbf40c8f01e707f1c0b9ac1dbbceb89a18041cbce09eb3ec025d5ecd6d43',
    'a2420b7e19eef20b91589abd84baada40eacef4fa3e64de3c9954f1978ab92d0',
  ],
  g1_monomial: [
    '08797579f6cfd5788eddc1a215d64dcfabd04acbcaf2953fb2c1afb830f43315',
    '2ab2ea576293ede14f62cc315d49d2f98a54df399546a0e52ca546c2d2f9601f',
  ],
  fk20: ['4e0f50c82bd9c5eb4df83bb2dacd07d70ab474726fb5ccbf9060743b4c6f6e4a'],
};

export const isMainnet = ({ parts }: SetupBytes): boolean =>
  [...parts].every(([name, bytes]) => DIGESTS[name].includes(bytesToHex(sha256(bytes))));
