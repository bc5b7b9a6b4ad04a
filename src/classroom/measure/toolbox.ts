import type { Session } from '../../core/experiment.ts';
import type { LabApi, OpenExperiment } from '../../core/lab-api.ts';
import type { Sensors } from '../../core/sensors.ts';
import { blankTable } from '../../core/table.ts';
import type { Measurement, ToolContext, ToolFactory, Tools } from '../../core/tool.ts';
import { onHistoryChange } from '../../kits/undo/history.ts';
import { onStudentChange } from '../../platform/student.ts';
import { analyse, chart } from '../analysis/chart.ts';
import { withGraph } from '../notebook/edits.ts';
import { FrozenStage } from './frozen-stage.ts';
import { withMeasurements } from './record.ts';
import { Calipers } from './tools/calipers.ts';
import { Cursors } from './tools/cursors.ts';
import { Protractor } from './tools/protractor.ts';
import { Readings } from './tools/readings.ts';
import { Stopwatch } from './tools/stopwatch.ts';

const factories = import.meta.glob<ToolFactory>('../../experiments/*/tools/tools.ts', {
  import: 'tools',
});

/** The measuring tools of one open experiment. Sends `change`. */
export class Toolbox extends EventTarget implements ToolContext {
  readonly frozen = new FrozenStage(this);
  /** Each student gets new tools, so that nobody records another's measurement. */
  tools: Tools;
  /** The id of the tool that the Measure tab shows. It opens on the first. */
  chosen: string;

  /** The key of the lesson that used the tools last. */
  private lesson: string | undefined;
  private readonly closing = new AbortController();

  constructor(
    readonly lab: LabApi,
    readonly session: Session,
    readonly sensors: Sensors,
    private readonly factory: ToolFactory = (_, standard) => standard,
  ) {
    super();
    this.tools = this.newTools();
    [this.chosen] = Object.keys(this.tools);
    const { signal } = this.closing;
    lab.addEventListener('change', () => this.onLabChange(), { signal });
    onStudentChange(() => this.renewTools(), signal);
    onHistoryChange(() => this.refresh(), signal);
  }

  get time(): number {
    return this.session.playback.time;
  }

  /** A lesson gets new tools, so that none is where another lesson left it. */
  useInLesson(key: string): void {
    if (this.lesson !== undefined && this.lesson !== key) this.renewTools();
    this.lesson = key;
  }

  refresh(): void {
    this.dispatchEvent(new Event('change'));
  }

  plot(measurements: readonly Measurement[], title: string = ''): unknown {
    const blank = blankTable({ title, experiment: this.lab.current!.manifest.id });
    return chart(analyse(withGraph(withMeasurements(blank, this, measurements), { theory: true })));
  }

  private renewTools(): void {
    for (const tool of Object.values(this.tools)) tool.dispose?.();
    this.tools = this.newTools();
  }

  private newTools(): Tools {
    return this.factory(
      this,
      {
        readings: new Readings(this),
        calipers: new Calipers(this, this.frozen),
        stopwatch: new Stopwatch(this),
        cursors: new Cursors(this),
      },
      { protractor: new Protractor(this, this.frozen) },
    );
  }

  private onLabChange(): void {
    const isClosed = this.lab.current?.session !== this.session;
    if (isClosed) this.closing.abort();
    for (const part of [this.frozen, ...Object.values(this.tools)])
      part[isClosed ? 'dispose' : 'onLabChange']?.();
    this.refresh();
  }
}

async function load(lab: LabApi, { manifest, session }: OpenExperiment): Promise<Toolbox> {
  const loadFactory = factories[`../../experiments/${manifest.id}/tools/tools.ts`];
  return new Toolbox(lab, session, ...(await Promise.all([session.sensors(), loadFactory?.()])));
}

const toolboxes = new WeakMap<Session, Promise<Toolbox>>();

/** The toolbox of the experiment that is open once the lab has finished its earlier requests. */
export function toolboxOf(lab: LabApi): Promise<Toolbox> {
  return lab.query((current) => {
    const { session } = current;
    if (!toolboxes.has(session)) {
      toolboxes.set(session, load(lab, current));
      // After a failed download, the next call tries again.
      toolboxes.get(session)!.catch(() => toolboxes.delete(session));
    }
    return toolboxes.get(session)!;
  });
}
