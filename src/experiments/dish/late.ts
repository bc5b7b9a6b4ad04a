/** What the first frame does without, and the first move of a control needs. */
export { Settling } from '../../physics/faraday/settling.ts';
export { Sweep } from './sweep.ts';
