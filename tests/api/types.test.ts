import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const FIXTURE = pathOf('fixtures/mixing.ts');

test('tsc refuses exactly the marked lines, which mix groups or curves', () => {
  const { options, errors } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      target: 'es2022',
      module: 'nodenext',
      types: [],
      noEmit: true,
      allowImportingTsExtensions: true,
      paths: {
        pairlight: [pathOf('../../src-ts/index.ts')],
        'pairlight/*': [pathOf('../../src-ts/curves/*.ts')],
      },
    },
    pathOf('.'),
  );
  expect(errors).toEqual([]);

  const program = ts.createProgram([FIXTURE], options);
  const source = program.getSourceFile(FIXTURE);
  const lines = readFileSync(FIXTURE, 'utf8').split(/\r?\n/);
  const refused = ts.getPreEmitDiagnostics(program, source).map(({ start, code }) => {
    const [statement] = lines[source.getLineAndCharacterOfPosition(start).line].split(' // ');
    return `${statement} // TS${code}`;
  });

  expect(refused).toEqual(lines.filter((line) => / \/\/ TS\d+$/.test(line)));
  expect(refused).not.toEqual([]);
});
