/**
 * The quick set: the tests that `npm test` runs. It touches every scheme, the login, both engines
 * and Chromium, and needs no PostgreSQL. Every test file not listed here is in the long set, which
 * `npm run test:all` adds. quick-set.test.ts fails if the list leaves out an entry point.
 */

/** Vitest's files. */
export const QUICK_TESTS = [
  // Every curve loads and computes.
  'tests/quick-set.test.ts',
  'tests/api/load.test.ts',
  // Every scheme, on both engines, reads what earlier versions stored and makes more of the same.
  'tests/compatibility/classic.test.ts',
  'tests/compatibility/daa.test.ts',
  'tests/compatibility/keys.test.ts',
  'tests/compatibility/schemes.test.ts',
  // Answers from outside the library: second implementations, and published vectors.
  'tests/protocols/second-implementations.test.ts',
  'tests/vectors/bls.test.ts',
  'tests/vectors/hash-to-curve.test.ts',
  // The schemes' own tests that take only seconds, with wrong signatures and bad keys.
  'tests/protocols/bbs.test.ts',
  'tests/protocols/bls.test.ts',
  'tests/protocols/certificateless/attacks.test.ts',
  'tests/protocols/delegation.test.ts',
  'tests/protocols/ecdaa/attacks.test.ts',
  'tests/protocols/group-signature.test.ts',
  'tests/protocols/ibe/encryption.test.ts',
  'tests/protocols/ibs/verify.test.ts',
  'tests/protocols/mpin/login.test.ts',
  'tests/protocols/signcryption/attacks.test.ts',
  'tests/protocols/threshold.test.ts',
  'tests/miracl/attacks.test.ts',
  'tests/ecc/eddsa.test.ts',
  'tests/rsa/padding.test.ts',
  'tests/daa/sign.test.ts',
  // Vectors, and the pool.
  'tests/big-jobs/scalars.test.ts',
  'tests/big-jobs/pool.test.ts',
  // Groth16, KZG, the EVM's precompiles, and mcl's format.
  'tests/groth16/verify.test.ts',
  'tests/kzg/kzg.test.ts',
  'tests/evm/precompiles.test.ts',
  'tests/protocols/interop.test.ts',
  // The login's client and server.
  'tests/login/client.test.ts',
  'tests/login/requests.test.ts',
  'tests/login/verdict.test.ts',
];

/** Playwright's files, which run in Chromium. */
export const QUICK_SPECS = [
  // A bundled app on each engine, in a page and in a Worker.
  'tests/browser/engines.spec.ts',
  // The demo site: signing, and the whole login against the real server and its SQLite database.
  'tests/browser/sign-page/text.spec.ts',
  'tests/browser/login-page/story.spec.ts',
];

/**
 * The set that src-ts/scripts/test.mjs asks for: 'quick', 'long' or 'all'. It is undefined when
 * Vitest or Playwright is started directly, and then every file is available.
 */
export const TEST_SET = process.env.PAIRLIGHT_TEST_SET;
