import { PairlightError } from '../../../errors.ts';

/** Holds `state` for one call, and then lets go of it. `refusal` is the error of any later call. */
export function singleUse<State extends object>(state: State, refusal: string): () => State {
  let held: State | undefined = state;
  return () => {
    const taken = held;
    held = undefined;
    if (taken === undefined) throw new PairlightError('invalid-state', refusal);
    return taken;
  };
}
