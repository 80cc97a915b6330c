/** Calls into one instance of the C core. Nothing lives in its memory between calls. */
import { PairlightError } from '../../errors.ts';
import { explainAllocation } from '../allocation.ts';

const PAGE_BYTES = 65536;

/** A number goes as it is; bytes, or a list of them laid end to end, are copied and pointed to. */
export type Argument = number | Uint8Array | readonly Uint8Array[];

type CoreFunction = (...args: number[]) => number;

const aligned = (size: number): number => Math.ceil(size / 8) * 8;

function sizeOf(argument: Argument): number {
  if (typeof argument === 'number') return 0;
  if (ArrayBuffer.isView(argument)) return aligned(argument.length);
  return aligned(argument.reduce((size, item) => size + item.length, 0));
}

export class Core {
  readonly #exports: WebAssembly.Exports;
  readonly #memory: WebAssembly.Memory;
  /** The stack ends here, constants follow, and from `#workspace` on memory is ours. */
  readonly #stackEnd: number;
  readonly #workspace: number;
  #bytes: Uint8Array;

  constructor({ exports }: WebAssembly.Instance) {
    this.#exports = exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#stackEnd = (exports.__stack_high as WebAssembly.Global).value as number;
    this.#workspace = (exports.__heap_base as WebAssembly.Global).value as number;
    this.#bytes = new Uint8Array(this.#memory.buffer);
  }

  /** Calls an export that takes and returns numbers alone. */
  size(name: string, ...args: number[]): number {
    return (this.#exports[name] as CoreFunction)(...args);
  }

  /**
   * Calls `name(output, ...args, scratch)`, leaving out whichever of the two has no size. Wipes all
   * that the call could touch: any operand may be a secret, and that costs well under a microsecond.
   */
  call(
    name: string,
    outputSize: number,
    args: readonly Argument[],
    scratchSize = 0,
  ): { output: Uint8Array; result: number } {
    const start = this.#workspace;
    let next = start + aligned(outputSize);
    const end = args.reduce<number>((at, argument) => at + sizeOf(argument), next) + scratchSize;
    const bytes = this.#reserve(end);
    const words = outputSize > 0 ? [start] : [];
    try {
      for (const argument of args) {
        if (typeof argument === 'number') {
          words.push(argument);
          continue;
        }
        words.push(next);
        for (const item of ArrayBuffer.isView(argument) ? [argument] : argument) {
          bytes.set(item, next);
          next += item.length;
        }
        next = aligned(next);
      }
      if (scratchSize > 0) words.push(next);
      const result = (this.#exports[name] as CoreFunction)(...words);
      return { output: bytes.slice(start, start + outputSize), result };
    } catch (error) {
      throw explainAllocation(error);
    } finally {
      bytes.fill(0, 0, this.#stackEnd).fill(0, start, end);
    }
  }

  #reserve(end: number): Uint8Array {
    if (end <= this.#bytes.length) return this.#bytes;
    try {
      this.#memory.grow(Math.ceil((end - this.#bytes.length) / PAGE_BYTES));
    } catch (cause) {
      throw new PairlightError(
        'out-of-memory',
        `WebAssembly memory cannot grow to ${end} bytes: free some memory, or pass shorter lists.`,
        { cause },
      );
    }
    return (this.#bytes = new Uint8Array(this.#memory.buffer));
  }
}
