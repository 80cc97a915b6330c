/** Protocols reach this through the API. */
export { explainAllocation } from '../engine/allocation.ts';
