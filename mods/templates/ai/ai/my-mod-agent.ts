// The scripts of all loaded mods share one tree, so those of the base mod are this file's neighbours.
import { agentOf } from './agent';
import { BEHAVIOURS } from './behaviours';
import { stockpile } from './my-mod-stockpile';

// Behaviours run in this order. Add yours to the list, or filter one of the others out.
export default agentOf([stockpile, ...BEHAVIOURS]);
