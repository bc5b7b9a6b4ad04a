import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ModelWorker } from '../../src/runtime/model-worker.ts';

function jobsIn(place) {
  return {
    build(size) {
      if (size < 0) throw new RangeError(`negative in the ${place}`);
      return place;
    },
  };
}

/** A worker that answers over a channel, or one whose script never arrives. */
function fakeWorker(arrives) {
  const { port1, port2 } = new MessageChannel();
  if (arrives) expose(jobsIn('worker'), port2);
  else setTimeout(() => port1.dispatchEvent(new Event('error')));
  return Object.assign(port1, { terminate: () => port2.close() });
}

function builder(createWorker) {
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const worker = new ModelWorker(createWorker, jobsIn('page'), closing.signal);
  return (size) => worker.run((jobs) => jobs.build(size));
}

test('an error in a job is passed on, and the worker does the later jobs', async () => {
  const create = vi.fn(() => fakeWorker(true));
  const build = builder(create);
  await expect(build(-1)).rejects.toThrow('negative in the worker');
  expect(await build(1)).toBe('worker');
  expect(create).toHaveBeenCalledOnce();
});

test.each([
  ['downloaded', () => fakeWorker(false)],
  [
    'created',
    () => {
      throw new Error('refused');
    },
  ],
])('the page does every job if the worker cannot be %s', async (_, createWorker) => {
  const create = vi.fn(createWorker);
  const build = builder(create);
  expect([await build(1), await build(1)]).toEqual(['page', 'page']);
  await expect(build(-1)).rejects.toThrow('negative in the page');
  expect(create).toHaveBeenCalledOnce();
});
