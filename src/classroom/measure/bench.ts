import type { Session } from '../../core/experiment.ts';
import type { Gauges } from '../../core/gauges.ts';
import type { LabApi } from '../../core/lab-api.ts';
import { onStudentChange } from '../../platform/student.ts';
import { onHistoryChange } from '../../kits/undo/history.ts';
import { Frozen } from './frozen.ts';
import type { ToolContext, Tool, ToolName } from './tool.ts';
import { AngleSweep } from './tools/angle-sweep.ts';
import { Calipers } from './tools/calipers.ts';
import { Cursors } from './tools/cursors.ts';
import { OnsetSweep } from './tools/onset-sweep.ts';
import { Readings } from './tools/readings.ts';
import { SpectrumTool } from './tools/spectrum.ts';
import { Stopwatch } from './tools/stopwatch.ts';

/** The measuring tools of one open experiment. Sends `change`. */
export class Bench extends EventTarget implements ToolContext {
  readonly frozen: Frozen;
  /** They are made anew for each student, so that nobody records another's measurement. */
  tools: Record<ToolName, Tool> & { calipers: Calipers };
  chosen: ToolName = 'readings';

  private readonly leaving = new AbortController();

  constructor(
    readonly room: LabApi,
    readonly session: Session,
    readonly gauges: Gauges,
  ) {
    super();
    this.frozen = new Frozen(this);
    this.tools = this.newTools();
    const { signal } = this.leaving;
    room.addEventListener('change', () => this.follow(), { signal });
    onStudentChange(() => {
      for (const tool of Object.values<Tool>(this.tools)) tool.dispose?.();
      this.tools = this.newTools();
    }, signal);
    onHistoryChange(() => this.refresh(), signal);
  }

  get time(): number {
    return this.session.time;
  }

  refresh(): void {
    this.dispatchEvent(new Event('change'));
  }

  private newTools(): Bench['tools'] {
    return {
      readings: new Readings(this),
      calipers: new Calipers(this, this.frozen),
      stopwatch: new Stopwatch(this),
      cursors: new Cursors(this),
      spectrum: new SpectrumTool(this),
      onset: new OnsetSweep(this),
      angles: new AngleSweep(this),
    };
  }

  private follow(): void {
    const parts: Pick<Tool, 'follow' | 'dispose'>[] = [this.frozen, ...Object.values(this.tools)];
    const over = this.room.current?.session !== this.session;
    if (over) this.leaving.abort();
    for (const part of parts) part[over ? 'dispose' : 'follow']?.();
    this.refresh();
  }
}

const benches = new WeakMap<Session, Promise<Bench>>();

/** That of the experiment that is open, once those before it in line have had their turn. */
export function benchOf(room: LabApi): Promise<Bench> {
  return room.ask(({ session }) => {
    if (!benches.has(session)) {
      benches.set(
        session,
        session.gauges().then((gauges) => new Bench(room, session, gauges)),
      );
      // After a failed download, the next call tries again.
      benches.get(session)!.catch(() => benches.delete(session));
    }
    return benches.get(session)!;
  });
}
