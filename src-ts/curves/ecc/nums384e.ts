/**
 * The 384-bit Edwards curve of the NUMS family, with AMCL's generator. It has ECDH and ECIES.
 * @module
 */
import { loadsEdwards } from '../../protocols/ecc/loaders.ts';
import { definition } from '../generated/nums384e.ts';

/** Loads the curve. Calls for the same engine give the same object. */
export const load = loadsEdwards(definition);
