/** Calls the routes of demo-site/server/results/routes.ts. */

/** The site is served as static files, or its server is down. */
export class NoServerError extends Error {}

/** Rejects with the server's own reason, if it gives one. */
export async function callServer<Reply>(url: URL, init: RequestInit = {}): Promise<Reply> {
  const response = await fetch(url, { ...init, credentials: 'omit' }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply as Reply;
  const { message } = Object(reply) as { message?: unknown };
  if (typeof message === 'string') throw new Error(message);
  throw new NoServerError('This needs the site’s server (“npm start”), which did not answer.');
}
