/** The host's end of the conversation with a module, which may be anywhere. */
import { wrongType } from '../../api/arguments.ts';
import { isEncoded } from '../../api/bytes.ts';
import { PairlightError } from '../../errors.ts';
import type { BasesOf } from './bases.ts';
import { answers, challenges } from './formats.ts';
import { createModule } from './module.ts';
import { readSeed } from './module-key.ts';
import type { Context } from './powers.ts';
import type { Keep } from './scratch.ts';
import type { DaaModule } from './types.ts';

export interface ModuleLink {
  commit(order: Uint8Array<ArrayBuffer>): Promise<unknown>;
  respond(handle: Uint8Array, hostDigest: Uint8Array): Promise<ReturnType<typeof answers.read>>;
}

function isModule(value: unknown): value is DaaModule {
  if (typeof value !== 'object' || value === null) return false;
  return ['commit', 'respond'].every((name) => typeof Reflect.get(value, name) === 'function');
}

async function ask(call: () => Promise<unknown>): Promise<unknown> {
  try {
    return await call();
  } catch (cause) {
    if (cause instanceof PairlightError) throw cause;
    throw new PairlightError(
      'delegation-failed',
      'The module threw an error, which is the `cause` of this one: check the way to it.',
      { cause },
    );
  }
}

/** `value` is a module, or the key of one to run here, whose seed goes to `keep`. */
export function linkModule(
  context: Context,
  value: unknown,
  basesOf: BasesOf,
  keep: Keep,
): ModuleLink {
  const module = isEncoded(value) ? createModule(context, keep(readSeed(value)), basesOf) : value;
  if (!isModule(module)) {
    throw wrongType('The module', 'a module key or an object { commit, respond }', value);
  }
  return {
    commit: (order) => ask(() => module.commit(order)),
    respond: async (handle, hostDigest) =>
      answers.read(await ask(() => module.respond(challenges.write({ handle, hostDigest })))),
  };
}
