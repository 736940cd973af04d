import type { Technique } from '../../engine/technique.js';
import { forcingChain } from './forcing-chain.js';
import { forcingNet, nestedForcingNet } from './nets.js';

/** The `extreme` rungs of the standard ladder, in order. */
export const forcingTechniques: Technique[] = [forcingChain, forcingNet, nestedForcingNet];
