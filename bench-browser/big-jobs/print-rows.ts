/** Runs the rows that a command line chose, in Node, and prints each result as it comes. */
import { hardware } from '../node/comparison.ts';
import { measure } from './measure.ts';
import type { Row } from './rows.ts';

export async function printRows(
  rows: Partial<Record<string, Row>>,
  chosen: readonly string[],
  rounds: string,
): Promise<void> {
  if (!/^[1-9]\d*$/.test(rounds)) throw new Error('--rounds takes a whole number.');
  if (!chosen.every((name) => name in rows))
    throw new Error(`The rows are ${Object.keys(rows).join(', ')}.`);

  console.log(`${hardware}; Node ${process.versions.node}; ${rounds} rounds`);
  for (const name of chosen) console.log(await measure(name, rows[name] as Row, Number(rounds)));
}
