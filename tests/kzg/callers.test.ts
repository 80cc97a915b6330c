/** The loaded object, with no adapter, in the blob transactions of ethereumjs, viem and ethers. */
import { expect, test } from 'vitest';
import { requirePeer } from '../../bench-browser/large-peers.ts';
import { blob, commitment, kzg, prefixed, proof } from './fixture.ts';

const TO = `0x${'11'.repeat(20)}`;
const FEES = { maxFeePerGas: 9n, maxPriorityFeePerGas: 1n, maxFeePerBlobGas: 9n };
const cellProofs = kzg.computeCellsAndKzgProofs(blob)[1].map(prefixed);

test.each([
  ['Cancun', [prefixed(proof)]],
  ['Osaka', cellProofs],
])('ethereumjs makes and checks a transaction of %s', (fork, proofs) => {
  const { Common, Hardfork, Mainnet } = requirePeer('@ethereumjs/common');
  const { createBlob4844Tx, createBlob4844TxFromSerializedNetworkWrapper } =
    requirePeer('@ethereumjs/tx');
  const common = new Common({ chain: Mainnet, hardfork: Hardfork[fork], customCrypto: { kzg } });
  const wrapped = (more) =>
    createBlob4844Tx(
      { to: TO, gasLimit: 21000n, ...FEES, blobs: [prefixed(blob)], ...more },
      { common },
    )
      .sign(new Uint8Array(32).fill(1))
      .serializeNetworkWrapper();
  const received = createBlob4844TxFromSerializedNetworkWrapper(wrapped(), { common });
  expect([received.kzgCommitments, received.kzgProofs]).toEqual([[prefixed(commitment)], proofs]);
  const forged = wrapped({ kzgProofs: proofs.with(0, prefixed(commitment)) });
  expect(() => createBlob4844TxFromSerializedNetworkWrapper(forged, { common })).toThrow(
    /KZG proof/,
  );
});

test('viem makes the sidecar of a blob, in hex and in bytes', () => {
  const { defineKzg, toBlobSidecars } = requirePeer('viem');
  for (const given of [kzg, defineKzg(kzg)]) {
    const [inHex] = toBlobSidecars({ blobs: [prefixed(blob)], kzg: given });
    expect([inHex.commitment, inHex.proof]).toEqual([commitment, proof].map(prefixed));
    const [inBytes] = toBlobSidecars({ blobs: [blob], kzg: given });
    expect([inBytes.commitment, inBytes.proof]).toEqual([commitment, proof]);
  }
});

test('ethers fills in the blobs of a transaction', () => {
  const { Transaction } = requirePeer('ethers');
  const transaction = Transaction.from({ type: 3, to: TO, ...FEES, kzg, blobs: [blob] });
  expect(transaction.blobs[0]).toMatchObject({
    commitment: prefixed(commitment),
    proof: prefixed(proof),
  });
});
