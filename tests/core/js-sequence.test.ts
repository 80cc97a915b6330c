import { describe, expect, test } from 'vitest';
import { allCurves } from '../../src-ts/codegen/all-curves.ts';
import { createEdwardsEngine } from '../../src-ts/engine/js/classic/edwards.ts';
import { createMontgomeryEngine } from '../../src-ts/engine/js/classic/montgomery.ts';
import { createWeierstrassEngine } from '../../src-ts/engine/js/classic/weierstrass.ts';
import { createJsEngine } from '../../src-ts/engine/js/engine.ts';
import { createSymmetricEngine } from '../../src-ts/engine/js/symmetric/engine.ts';
import {
  awkwardScalars,
  CONTROL,
  edwardsCalls,
  montgomeryCalls,
  pairingCalls,
  weierstrassCalls,
} from '../../wasm/trace/secret-calls.ts';

/** The classic curves of one form differ only in their constants, except that Edwards's a is 1 or -1. */
const SUBJECTS = [
  ...allCurves.map(({ name }) => [
    name,
    name === 'type-a' ? createSymmetricEngine : createJsEngine,
    pairingCalls,
  ]),
  ['p256', createWeierstrassEngine, weierstrassCalls],
  ['ed25519', createEdwardsEngine, edwardsCalls],
  ['nums256e', createEdwardsEngine, edwardsCalls],
  ['x25519', createMontgomeryEngine, montgomeryCalls],
];

describe.each(SUBJECTS)('the JS engine on %s', async (name, createEngine, secretCalls) => {
  const generated = await import(`../../src-ts/engine/js/generated/${name}.ts`);
  const { parameters } = (await import(`../../src-ts/curves/generated/${name}.ts`)).definition;

  let trace = 0;
  const buffers = new Set();
  const mix = (value) => (trace = Math.imul(trace ^ value, 0x01000193) + (trace >>> 15));

  /** Records which kernel runs, on which variables and with which small factors. */
  const traced = (kernels) =>
    Object.fromEntries(
      Object.entries(kernels).map(([name, kernel], index) => [
        name,
        (...args) => {
          mix(index);
          for (const arg of args) mix(typeof arg === 'number' ? arg : arg.byteOffset);
          buffers.add(args[0].buffer);
          kernel(...args);
        },
      ]),
    );

  const engine = createEngine(
    generated.constants,
    traced(generated.fpKernels),
    traced(generated.frKernels),
  );
  const scalars = awkwardScalars(parameters);

  function distinctTraces(makeCall) {
    const traces = scalars.map((_, i) => {
      const call = makeCall(i);
      trace = 0;
      call();
      return trace;
    });
    return new Set(traces).size;
  }

  const { [CONTROL]: control, ...calls } = secretCalls(engine, parameters, scalars);
  test.each(Object.entries(calls))(
    '%s runs one sequence of field operations, and wipes its variables',
    (_, makeCall) => {
      expect(distinctTraces(makeCall)).toBe(1);
      expect(buffers.size).toBeGreaterThan(0);
      for (const buffer of buffers) expect(new Uint8Array(buffer).some(Boolean)).toBe(false);
    },
  );

  // The ladder's engine has no call whose sequence varies.
  if (name === 'x25519') return;
  test('a variable-time multiplication does not, so the trace can see', () => {
    expect(distinctTraces(control)).toBeGreaterThan(1);
  });
});
