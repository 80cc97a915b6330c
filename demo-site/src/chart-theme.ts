/** What every chart on the site shares. The colours, light and dark, are in styles/chart.css. */
import { plot, type PlotOptions } from '@observablehq/plot';
import './styles/chart.css';

const COLOURS = new Map([
  ['pairlight (wasm)', 'var(--chart-wasm)'],
  ['pairlight (js)', 'var(--chart-js)'],
  ['mcl-wasm', 'var(--chart-mcl)'],
  ['@noble/curves', 'var(--chart-noble)'],
]);

export function libraryColour(library: string): string {
  return COLOURS.get(library) ?? 'var(--chart-other)';
}

/** To a screen reader the chart is one image, so put its figures in a table too. */
export function drawChart(label: string, options: PlotOptions): Element {
  const chart = plot({ ...options, className: 'plot', figure: false, ariaLabel: label });
  // The Content-Security-Policy would refuse Plot's inline style sheet, once it is in the page.
  chart.querySelector('style')?.remove();
  for (const mark of chart.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
  chart.role = 'img';
  return chart;
}
