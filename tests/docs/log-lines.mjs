/** Loaded before an example. Each `console.log` then prints, as JSON, its text and its line. */
import { format } from 'node:util';

console.log = (...values) => {
  const [, line] = /:(\d+):\d+\)?$/.exec(new Error().stack.split('\n')[2]);
  process.stdout.write(`${JSON.stringify({ line: Number(line), text: format(...values) })}\n`);
};
