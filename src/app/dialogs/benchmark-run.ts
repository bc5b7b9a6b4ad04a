import type { Benchmark, Progress, Section } from '../../core/benchmark.ts';
import { manifests } from '../experiments.ts';
import type { DialogHost } from './contract.ts';
import { text } from './strings.ts';

export const ALL_PARTS = 'all';

const found = import.meta.glob<Benchmark>('../../experiments/*/benchmark/benchmark.ts', {
  import: 'benchmark',
});

/** Every experiment's benchmark as one, in the gallery's order. */
async function loadBenchmarks(): Promise<Benchmark> {
  const all = await Promise.all(
    [...manifests.keys()].flatMap(
      (id) => found[`../../experiments/${id}/benchmark/benchmark.ts`]?.() ?? [],
    ),
  );
  return {
    parts: () => Object.fromEntries(all.flatMap((each) => Object.entries(each.parts()))),
    async run(parts, signal, report) {
      const latest = new Map<Benchmark, Progress>();
      let done = 0;
      for (const benchmark of all) {
        const own = parts.filter((part) => part in benchmark.parts());
        if (own.length === 0) continue;
        await benchmark.run(own, signal, (progress) => {
          latest.set(benchmark, progress);
          report({
            ...progress,
            share: (done + own.length * progress.share) / parts.length,
            sections: () => [...latest.values()].flatMap((each) => each.sections()),
          });
        });
        done += own.length;
      }
    },
  };
}

/** The benchmark's state. It outlives the dialog, so that closing that loses no result. */
class BenchmarkRun {
  benchmark: Benchmark | undefined;
  part = ALL_PARTS;
  progress: Progress | undefined;
  private earlier: Progress | undefined;

  private readonly askedBy = new WeakSet<DialogHost>();
  private stopping: AbortController | undefined;

  get running(): boolean {
    return this.stopping !== undefined;
  }

  /** The last results stay until a new run has some of its own. */
  get sections(): Section[] {
    const found = this.progress?.sections() ?? [];
    return found.length > 0 ? found : (this.earlier?.sections() ?? []);
  }

  load(host: DialogHost): void {
    if (this.benchmark || this.askedBy.has(host)) return;
    this.askedBy.add(host);
    host.lab.notices.attempt(async () => {
      this.benchmark = await loadBenchmarks();
      host.lab.changed();
    });
  }

  /** The experiment pauses meanwhile, so that the benchmark has the device to itself. */
  async start(host: DialogHost): Promise<void> {
    const { benchmark, part } = this;
    if (!benchmark) return;
    const { lab, device } = host;
    const { playing } = lab;
    const keepsAwake = device.screenControl.canStayAwake && !device.screenControl.staysAwake;
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    host.whileConnected.addEventListener('abort', () => this.stop(), { signal });
    // A hidden page's timers are slowed, and its GPU may be taken away.
    document.addEventListener('visibilitychange', () => this.stop(text().benchmark.hidden), {
      signal,
    });
    if (keepsAwake) void device.screenControl.stayAwake(true);
    lab.pause();
    let outcome = text().benchmark.finished;
    try {
      const parts = part === ALL_PARTS ? Object.keys(benchmark.parts()) : [part];
      await benchmark.run(parts, signal, (progress) => {
        if (this.progress?.sections().length) this.earlier = this.progress;
        this.progress = progress;
        host.setStatus(progress.doing());
      });
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      outcome = signal.aborted ? String(signal.reason) : text().benchmark.failed(cause);
    }
    this.stop();
    this.stopping = undefined;
    if (keepsAwake) void device.screenControl.stayAwake(false);
    if (playing) lab.play();
    host.setStatus(outcome);
  }

  stop(why: string = text().benchmark.stopped): void {
    this.stopping?.abort(why);
  }
}

export const benchmarkRun = new BenchmarkRun();
