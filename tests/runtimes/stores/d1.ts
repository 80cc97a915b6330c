/**
 * Lets a test in Node query D1, through a Worker that runs each statement on the real binding.
 *
 * Miniflare's own proxy, `getD1Database`, makes three requests for each statement. Two of them block
 * on a thread whose handshake, in the version that we pin, can lose a race on a busy machine.
 */

export const WORKERD = { cf: false, compatibilityDate: '2026-04-01', modules: true };

const RELAY = `export default {
  async fetch(request, env) {
    const { binding, sql, values } = await request.json();
    try {
      return Response.json(await env[binding].prepare(sql).bind(...values).all());
    } catch (error) {
      return new Response(error.message, { status: 400 });
    }
  },
};`;

/** Miniflare's options for the relay. Other Workers share a database by naming the same binding. */
export function relayWorker(d1Databases: string[]) {
  return { ...WORKERD, name: 'relay', routes: ['relay.test/*'], script: RELAY, d1Databases };
}

/** Returns `all(sql, values)`, which gives D1's result or throws D1's message. */
export function relayTo(miniflare, binding: string) {
  return async (sql, values = []) => {
    const body = JSON.stringify({ binding, sql, values });
    // Miniflare sends this to its own workerd, where the host only picks the route.
    const response = await miniflare.dispatchFetch('http://relay.test/', { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
}

/** The object that `d1Store` takes, with every statement run by `all`. */
export function bindingOver(all) {
  return {
    prepare: (sql) => ({ bind: (...values) => ({ all: async () => all(sql, values) }) }),
    batch() {
      throw new Error('d1Store should only look for `batch`, and never call it.');
    },
  };
}
