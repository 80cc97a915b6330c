/**
 * Rewrites a module so that it hashes everything a timing attack could see: every condition, every
 * address, every bulk length and every operand of a division.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch } from '../scratch.ts';
import { runBinaryen } from '../toolchain.ts';

type Expression = string | Expression[];

/** An observed value passes through unchanged, and is mixed into the exported global `trace`. */
const OBSERVER = `
(global $trace (export "trace") (mut i64) (i64.const 0))
(func $observe_i64 (param $value i64) (result i64)
  (global.set $trace
    (i64.mul
      (i64.add (i64.rotl (global.get $trace) (i64.const 29)) (i64.xor (local.get $value) (i64.const 0x5555555555)))
      (i64.const 0x100000001b3)))
  (local.get $value))
(func $observe_i32 (param $value i32) (result i32)
  (i32.wrap_i64 (call $observe_i64 (i64.extend_i32_u (local.get $value)))))`;

function parse(text: string): Expression[] {
  const open: Expression[][] = [[]];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|;;.*|[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open[open.length - 2].push(open.pop() ?? []);
    else if (!token.startsWith(';;')) open[open.length - 1].push(token);
  }
  return open[0];
}

const print = (node: Expression): string =>
  typeof node === 'string' ? node : `(${node.map(print).join(' ')})`;

/** Which of an instruction's operands can show in its timing. */
function visibleOperands(instruction: string, operands: Expression[]): Expression[] {
  if (/\.(load|store)|^if$/.test(instruction)) return operands.slice(0, 1);
  if (/^(br_if|br_table|select|call_indirect)$/.test(instruction)) return operands.slice(-1);
  return /^memory\.(copy|fill)$|\.(div|rem)_/.test(instruction) ? operands : [];
}

function observe(node: Expression): Expression {
  if (typeof node === 'string' || node.length === 0) return node;
  const instruction = print(node[0]);
  const operands = node.filter(
    (child) => Array.isArray(child) && !/^(result|type)$/.test(print(child[0])),
  );
  const visible = visibleOperands(instruction, operands);
  const observer = /^i64\.(div|rem)/.test(instruction) ? '$observe_i64' : '$observe_i32';
  return node.map((child) =>
    visible.includes(child) ? ['call', observer, observe(child)] : observe(child),
  );
}

export function instrument(binary: Uint8Array): WebAssembly.Instance {
  return inScratch((folder) => {
    const [module, text] = [join(folder, 'traced.wasm'), join(folder, 'traced.wat')];
    const features = [
      '--enable-bulk-memory',
      '--enable-bulk-memory-opt',
      '--enable-sign-ext',
      '--enable-simd',
      '--enable-mutable-globals',
    ];
    writeFileSync(module, binary);
    runBinaryen('wasm-dis', [...features, module, '-o', text]);
    const original = observe(parse(readFileSync(text, 'utf8'))[0]) as Expression[];
    writeFileSync(text, print([...original, ...parse(OBSERVER)]));
    runBinaryen('wasm-as', [...features, text, '-o', module]);
    return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(module)));
  });
}

/** How many different traces the calls leave. */
export function distinctTraces(
  { exports }: WebAssembly.Instance,
  calls: readonly (() => unknown)[],
): number {
  const trace = exports.trace as WebAssembly.Global;
  const traces = calls.map((call) => {
    trace.value = 0n;
    call();
    return trace.value as bigint;
  });
  return new Set(traces).size;
}
