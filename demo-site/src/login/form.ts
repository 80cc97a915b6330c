/** A form that talks to the server, and shows the messages under its verdict. */
import type { Fetch } from 'pairlight/mpin/client';
import { find } from '../dom.ts';
import { mountStep } from '../step.ts';
import type { Verdict } from '../verdict.ts';
import { ADDRESS_ADVICE, normaliseAddress } from './address.ts';
import { mountMessages } from './messages.ts';
import { recordingFetch } from './recorder.ts';

export interface Submission {
  /** Whatever goes through it is listed. */
  readonly fetch: Fetch;
  readonly address: () => string;
  /** Empties the field, so that no PIN lingers in the page. */
  readonly takePin: (name?: string) => string;
}

/** Fills in every form, so that the visitor types an address once. */
export function showAddress(address: string): void {
  for (const input of document.querySelectorAll<HTMLInputElement>('[name="address"]')) {
    input.value = address;
  }
}

export function mountForm(
  selector: string,
  action: (submission: Submission) => Promise<Verdict>,
): void {
  const form = find(selector, HTMLFormElement);
  const field = (name: string): HTMLInputElement =>
    find(`[name="${name}"]`, HTMLInputElement, form);
  const messages = mountMessages(form);

  function address(): string {
    const normalised = normaliseAddress(field('address').value);
    if (normalised === undefined) throw new Error(ADDRESS_ADVICE);
    showAddress(normalised);
    return normalised;
  }

  function takePin(name = 'pin'): string {
    const { value } = field(name);
    field(name).value = '';
    return value;
  }

  form.addEventListener('input', () => messages.clear());
  mountStep(selector, () => {
    messages.clear();
    const fetch = recordingFetch((exchange) => messages.add(exchange));
    return action({ fetch, address, takePin });
  });
}
