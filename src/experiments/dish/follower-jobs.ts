/** The slow sums behind a change of settings. They take and give plain data, to run in a worker. */
import { follow } from '../../physics/faraday/follow.ts';
import { refit } from '../../physics/faraday/model.ts';
import { resample } from '../../physics/faraday/grid.ts';

const JOBS = { follow, refit, resample };

export type JobName = keyof typeof JOBS;
export type Inputs<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly inputs: Inputs<Name>;
}

export function work<Name extends JobName>({ name, inputs }: Job<Name>): Output<Name> {
  const jobs: { [Each in JobName]: (...given: Inputs<Each>) => Output<Each> } = JOBS;
  return jobs[name](...inputs);
}
