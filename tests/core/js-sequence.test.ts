import { describe, expect, test } from 'vitest';
import { allCurves } from '../../src-ts/codegen/all-curves.ts';
import { createJsEngine } from '../../src-ts/engine/js/engine.ts';
import { createSymmetricEngine } from '../../src-ts/engine/js/symmetric/engine.ts';
import { awkwardScalars, secretCalls } from '../../wasm/trace/secret-calls.ts';

describe.each(allCurves)('the JS engine on $name', async ({ name }) => {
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

  const engine = (name === 'type-a' ? createSymmetricEngine : createJsEngine)(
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

  test.each(Object.entries(secretCalls(engine, parameters, scalars)))(
    '%s runs one sequence of field operations, and wipes its variables',
    (_, makeCall) => {
      expect(distinctTraces(makeCall)).toBe(1);
      expect(buffers.size).toBeGreaterThan(0);
      for (const buffer of buffers) expect(new Uint8Array(buffer).some(Boolean)).toBe(false);
    },
  );

  test('a variable-time multiplication does not, so the trace can see', () => {
    const { g1 } = engine;
    expect(
      distinctTraces((i) => () => g1.msmVartime([g1.generator()], [scalars[i]])),
    ).toBeGreaterThan(1);
  });
});
