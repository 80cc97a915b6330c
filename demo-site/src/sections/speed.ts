import type { PairingCurve } from 'pairlight';
import { formatInterval, formatRatio, formatTime } from '../../../bench-browser/format.ts';
import type { CaseReport, LibraryReport } from '../../../bench-browser/report.ts';
import { runInWorker } from '../benchmark/client.ts';
import { create, find } from '../dom.ts';
import { mountStep } from '../step.ts';

function renderRow({ name, version, error }: LibraryReport, pairing: CaseReport): HTMLElement {
  const heading = create('th', { scope: 'row' }, name, create('small', {}, version));
  const timing = pairing.timings.find(({ library }) => library === name);
  if (!timing) {
    const reason = error ?? pairing.omissions.find(({ library }) => library === name)?.reason;
    return create('tr', {}, heading, create('td', { colSpan: 2 }, reason ?? 'Not timed.'));
  }
  const { ms, ratio } = timing;
  const comparison = ratio
    ? [formatRatio(ratio), create('small', {}, formatInterval(ratio))]
    : ['1×'];
  return create(
    'tr',
    {},
    heading,
    create('td', {}, formatTime(ms)),
    create('td', {}, ...comparison),
  );
}

export function mountSpeed({ name, engine }: PairingCurve<'bls12-381'>): void {
  const withPeers = find('#time-peers', HTMLInputElement);
  const progress = find('#time-progress', HTMLProgressElement);
  const table = find('#timings', HTMLTableElement);

  mountStep('#time', async () => {
    table.hidden = true;
    progress.removeAttribute('value'); // indeterminate while libraries load and warm up
    progress.hidden = false;
    const report = await runInWorker(
      {
        curve: name,
        libraries: withPeers.checked ? ['pairlight', 'mcl-wasm', 'noble'] : ['pairlight'],
        engines: [engine],
        caseIds: ['pairing'],
      },
      (fraction) => (progress.value = fraction),
    ).finally(() => (progress.hidden = true));

    const [pairing] = report.cases;
    table.tBodies[0].replaceChildren(
      ...report.libraries.map((library) => renderRow(library, pairing)),
    );
    table.hidden = false;

    const ours = pairing.timings.find(({ library }) => library === report.libraries[0].name);
    if (!ours) return { tone: 'bad', headline: 'Not timed.', detail: 'The table says why.' };
    const perSecond = Math.round(1000 / ours.ms.median).toLocaleString('en');
    const headline = `${perSecond} pairings a second`;
    return { tone: 'good', headline, detail: `on the ${engine} engine.` };
  });
}
