/** The bar that says who is signed in. */
import { create, find } from '../dom.ts';
import { signedInUser, signOut } from './site-api.ts';

const status = find('#session', HTMLElement);
const button = find('#sign-out', HTMLButtonElement);

/** Asks the server, and shows and returns its answer. */
export async function refreshSession(): Promise<string | null> {
  const userId = await signedInUser();
  if (userId === null) status.replaceChildren('Not signed in');
  else status.replaceChildren('Signed in as ', create('strong', { title: userId }, userId));
  button.hidden = userId === null;
  return userId;
}

async function leave(): Promise<void> {
  try {
    await signOut();
    await refreshSession();
    // The button has gone, and would take the keyboard's place in the page with it.
    status.focus();
  } catch {
    status.replaceChildren('Sign-out failed. Try again.');
  }
}

export function mountSignOut(): void {
  button.addEventListener('click', () => void leave());
}
