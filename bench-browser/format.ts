/** Numbers as every front end shows them. */
import type { Estimate } from './statistics.ts';

const threeDigits = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export function formatTime({ median }: Estimate): string {
  return `${threeDigits.format(median)} ms`;
}

export function formatRatio({ median }: Estimate): string {
  return `${threeDigits.format(median)}×`;
}

/** Empty when there were too few rounds for an interval. */
export function formatInterval({ interval }: Estimate): string {
  return interval?.map((bound) => threeDigits.format(bound)).join('–') ?? '';
}
