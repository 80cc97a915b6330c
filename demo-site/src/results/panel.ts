/** A section's status line, chart and table. */
import { create, find } from '../dom.ts';
import { comparisonChart } from './chart.ts';
import type { Platform } from './summary.ts';
import { comparisonTable } from './table.ts';

export type Panel = (status: string, platforms?: readonly Platform[], caption?: string) => void;

export function createPanel(section: HTMLElement): Panel {
  const statusLine = find('[role=status]', HTMLElement, section);
  const figures = find('.figures', HTMLElement, section);
  let drawnWidth = 0;
  let redraw: (() => void) | undefined;

  new ResizeObserver(() => {
    // In the next frame, since a chart that is drawn here would resize what is observed.
    if (figures.clientWidth !== drawnWidth) requestAnimationFrame(() => redraw?.());
  }).observe(figures);

  return (status, platforms = [], caption = '') => {
    statusLine.textContent = status;
    redraw = undefined;
    figures.replaceChildren();
    if (platforms.length === 0) return;

    const chart = create('div', {});
    redraw = () => {
      drawnWidth = figures.clientWidth;
      chart.replaceChildren(...comparisonChart(platforms, `Chart: ${caption}`, drawnWidth));
    };
    figures.append(chart, comparisonTable(platforms, caption));
    redraw();
  };
}
