import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { curves } from '../../src-ts/codegen/curves.ts';
import { Core } from '../../src-ts/engine/wasm/core.ts';
import { createWasmEngine } from '../../src-ts/engine/wasm/engine.ts';

describe.each(curves)('wasm/$name.wasm', async ({ name }) => {
  const module = new WebAssembly.Module(
    readFileSync(new URL(`../../wasm/${name}.wasm`, import.meta.url)),
  );
  const { parameters } = (await import(`../../src-ts/curves/generated/${name}.ts`)).definition;

  function start() {
    const instance = new WebAssembly.Instance(module);
    return {
      memory: instance.exports.memory,
      engine: createWasmEngine(new Core(instance), parameters),
    };
  }

  test('imports nothing, and starts with at most 1 MiB of memory', () => {
    expect(WebAssembly.Module.imports(module)).toEqual([]);
    expect(start().memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 20);
  });

  test('leaves its memory as it found it, stack included', () => {
    const { memory, engine } = start();
    const { fr, g1, g2, gt } = engine;
    const before = Buffer.from(memory.buffer.slice(0));
    function leavingNoTrace(result) {
      const after = Buffer.from(memory.buffer);
      expect(after.equals(Buffer.concat([before], after.length))).toBe(true);
      return result;
    }

    const k = leavingNoTrace(fr.inv(fr.reduce(new Uint8Array(parameters.scalarHashBytes).fill(7))));
    const [p, q] = [g1, g2].map((group) => leavingNoTrace(group.msm([group.generator()], [k])));
    const prepared = leavingNoTrace(engine.prepare(q));
    const loop = leavingNoTrace(engine.millerLoop([{ p, q: prepared, isPrepared: true }]));
    const f = leavingNoTrace(engine.finalExponentiation(loop));
    for (const [group, base] of [
      [g1, p],
      [g2, q],
      [gt, f],
    ]) {
      leavingNoTrace(group.mulFixed(leavingNoTrace(group.precompute(base)), k));
    }
    leavingNoTrace(g2.msmVartime(Array(200).fill(q), Array(200).fill(k)));
    expect(memory.buffer.byteLength).toBeGreaterThan(before.length);
  });

  test('names the cause when memory cannot grow, and works afterwards', () => {
    const { memory, engine } = start();
    const { g1 } = engine;
    memory.grow = () => {
      throw new RangeError('Maximum memory size exceeded');
    };
    expect(() => g1.precompute(g1.generator())).toThrow(
      expect.objectContaining({ code: 'out-of-memory' }),
    );
    expect(g1.equals(g1.double(g1.generator()), g1.add(g1.generator(), g1.generator()))).toBe(true);
  });
});
