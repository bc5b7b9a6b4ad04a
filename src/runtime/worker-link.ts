/**
 * Calls to a worker that steps or paints. It answers every call once, in order. An `ArrayBuffer` that
 * is an argument, or a member of a reply, is moved to the other side. Everything else is copied.
 */
import type { ComputeDevice } from '../core/solver.ts';

type Functions<Api> = Record<keyof Api, (...args: never[]) => unknown>;

function buffersIn(holder: unknown): ArrayBuffer[] {
  return Object.values(holder ?? {}).filter((value) => value instanceof ArrayBuffer);
}

/** A copy of a call's arguments whose arrays can be moved. That takes half as long as letting the browser clone them. */
function movable(part: unknown, buffers: ArrayBufferLike[]): unknown {
  if (part instanceof Float32Array || part instanceof Int32Array) {
    const copy = part.slice();
    buffers.push(copy.buffer);
    return copy;
  }
  if (part?.constructor !== Object) return part;
  return Object.fromEntries(
    Object.entries(part).map(([name, value]) => [name, movable(value, buffers)]),
  );
}

/** The bytes of the typed arrays that can be reached from `holder`, for a worker's account of its memory. */
export function bytesIn(holder: unknown, counted: Set<unknown> = new Set()): number {
  const part = ArrayBuffer.isView(holder) ? holder.buffer : holder;
  if (typeof part !== 'object' || !part || counted.has(part)) return 0;
  counted.add(part);
  if (part instanceof ArrayBuffer) return part.byteLength;
  return Object.values(part).reduce((sum: number, value) => sum + bytesIn(value, counted), 0);
}

/** The worker's end of the link: it answers each call with the function of that name. */
export function serve<Api extends Functions<Api>>(api: Api): void {
  addEventListener('message', ({ data }: MessageEvent<{ name: keyof Api; args: never[] }>) => {
    const reply = api[data.name](...data.args);
    postMessage(reply, { transfer: buffersIn(reply) });
  });
}

/** The page's end of the link. A CPU solver or renderer extends it, and counts its `pending` work. */
export class WorkerLink<Api extends Functions<Api>> implements ComputeDevice {
  readonly backend = 'cpu';
  readonly adapter = 'Web Worker';
  readonly software = true;
  readonly lost: Promise<void>;
  stopped = false;
  pending = 0;

  /** One for each call that is still to be answered, oldest first. */
  private readonly awaiting: { receive?(reply: unknown): void; resolve(): void }[] = [];
  private lastReply: Promise<void> = Promise.resolve();

  constructor(private readonly worker: Worker) {
    worker.addEventListener('message', ({ data }) => {
      const call = this.awaiting.shift();
      call?.receive?.(data);
      call?.resolve();
    });
    this.lost = new Promise((resolve) =>
      worker.addEventListener('error', () => {
        this.dispose();
        resolve();
      }),
    );
  }

  /** `receive` is given the reply before `idle` resolves, unless the worker has stopped. */
  send<Name extends keyof Api>(
    name: Name,
    args: Parameters<Api[Name]>,
    receive?: (reply: ReturnType<Api[Name]>) => void,
  ): void {
    if (this.stopped) return;
    const buffers = buffersIn(args);
    // Arrays that lie in a moved buffer must stay in it.
    const sent = buffers.length > 0 ? args : args.map((each) => movable(each, buffers));
    this.worker.postMessage({ name, args: sent }, buffers);
    this.lastReply = new Promise((resolve) => this.awaiting.push({ receive, resolve }));
  }

  async ask<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<ReturnType<Api[Name]>> {
    const replies: ReturnType<Api[Name]>[] = [];
    this.send(name, args, (reply) => replies.push(reply));
    await this.lastReply;
    if (replies.length === 0) throw new Error('The worker has stopped');
    return replies[0];
  }

  idle(): Promise<void> {
    return this.lastReply;
  }

  dispose(): void {
    this.stopped = true;
    this.worker.terminate();
    for (const call of this.awaiting.splice(0)) call.resolve();
  }
}
