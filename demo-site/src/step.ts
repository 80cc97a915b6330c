/** A form that does one thing, and shows the verdict or the error. */
import { find } from './dom.ts';
import { clearVerdict, failure, showVerdict, type Verdict } from './verdict.ts';

export interface Step {
  submit(): void;
  /** Shows the form, with no verdict from before. */
  open(): void;
}

export function mountStep(selector: string, action: () => Verdict | Promise<Verdict>): Step {
  const form = find(selector, HTMLFormElement);
  const fields = find('fieldset', HTMLFieldSetElement, form);
  const box = find('.verdict', HTMLElement, form);

  async function perform(): Promise<void> {
    // Busy rather than disabled, which would take the keyboard's focus from the button.
    if (fields.getAttribute('aria-busy') === 'true') return;
    fields.setAttribute('aria-busy', 'true');
    clearVerdict(box);
    try {
      showVerdict(box, await action());
    } catch (error) {
      showVerdict(box, failure(error));
    }
    fields.removeAttribute('aria-busy');
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void perform();
  });
  // A verdict must not stand beside inputs that it was not reached on.
  form.addEventListener('input', () => clearVerdict(box));
  fields.disabled = false;

  return {
    submit: () => form.requestSubmit(),
    open() {
      form.hidden = false;
      clearVerdict(box);
    },
  };
}
