/** `npm run fuzz [minutes]`: the fuzzers of CI, for longer and from a new seed. */
import { randomInt } from 'node:crypto';
import { allCurves } from '../src-ts/codegen/all-curves.ts';
import { fuzz } from './checks/native.ts';
import { run } from './toolchain.ts';

const minutes = Number(process.argv[2] ?? 60);
if (!Number.isInteger(minutes) || minutes < 1) {
  throw new Error('The argument must be a whole number of minutes, such as: npm run fuzz 10');
}
const seed = randomInt(1, 2 ** 31);

// Half of the time goes to each language. One pass of tests/fuzz takes under half a minute.
for (const { name } of allCurves) {
  console.log(`libFuzzer on ${name}, from seed ${seed}`);
  fuzz(
    'tests/core/fuzz.c',
    name,
    `-seed=${seed}`,
    `-max_total_time=${Math.ceil((30 * minutes) / allCurves.length)}`,
  );
}
run('npx', ['vitest', 'run', 'tests/fuzz', '--testTimeout=0'], {
  PAIRLIGHT_SEED: String(seed),
  PAIRLIGHT_EFFORT: String(2 * minutes),
});
