/**
 * The code blocks that cannot run alone, keyed by the test that "claims" them. That test gets its
 * blocks from `claimedBy` and runs them, and examples.test.ts only type-checks them.
 */
import { blocksOf, isScript } from './blocks.ts';

export const CLAIMS = {
  /** These blocks need a server, a browser or a database. */
  'tests/login/recipes.test.ts': {
    page: 'docs/guides/login.md',
    takes: (block) => block.file !== undefined || block.language === 'sh',
  },
  /** Each block needs its host. Each check in tests/runtimes runs one section of the page. */
  'tests/runtimes/recipes.ts': { page: 'docs/guides/hosts.md', takes: () => true },
  /** These blocks are a page, which needs a circuit's files. */
  'tests/runtimes/proving.check.ts': { page: 'docs/guides/proving.md', takes: () => true },
  /** This block needs a key and a proof. */
  'tests/groth16/snarkjs.test.ts': { page: 'docs/schemes/groth16.md', takes: isScript },
  /** These blocks change the project, and need the C toolchain. */
  'tests/curves/new-curve.check.ts': {
    page: 'docs/contributing/adding-a-curve.md',
    takes: (block) => isScript(block) || block.language === 'sh',
  },
  /** These blocks are the systemd unit and nginx's configuration. */
  'tests/browser/deployed.spec.ts': {
    page: 'docs/guides/deploying.md',
    takes: (block) => ['ini', 'nginx'].includes(block.language),
  },
  'tests/compatibility/site.test.ts': {
    page: 'docs/reference/results.md',
    takes: (block) => block.language === 'sql',
  },
};

export const isClaimed = (block) =>
  Object.values(CLAIMS).some(({ page, takes }) => page === block.page && takes(block));

export async function claimedBy(test) {
  const { page, takes } = CLAIMS[test];
  return (await blocksOf(page)).filter(takes);
}
