import { serveSolver } from '../serve-solver.ts';
import { CellSolver } from './solver.ts';

serveSolver(new CellSolver());
