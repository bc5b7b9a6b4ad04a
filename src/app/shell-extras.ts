/** The parts of the shell that the first frame does not need. They are downloaded just after it. */
import './hints/hints.ts';
import './sheet.css';

export { dragSheet } from './sheet-drag.ts';
