/** The Collect page, which takes hand-ins from the camera, from files and from pasted text. */
import { html, noChange, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, primaryButton } from '../../../ui/button.ts';
import { fileButton } from '../../../ui/file-button.ts';
import { icon } from '../../../ui/icons.ts';
import { field } from '../../fields.ts';
import { PACKET_FILES } from '../../transfer/packet-file.ts';
import { findPackets } from '../../transfer/packet.ts';
import '../../transfer/scanner.ts';
import { notebookOf, type ClassRecord } from '../class-record.ts';
import { groupBy } from '../marks/answer-key.ts';
import { classPanel } from './class-panel.ts';
import { Collector, type Outcome, type Refused } from './collector.ts';
import type { ClassesHost, ClassesPage } from './context.ts';
import { collectFile } from './files.ts';
import { setDeleted } from './list-page.ts';
import { text } from './strings.ts';

/** ms after a hand-in for which Collect opens on the same class. The next period's class gets its own. */
const RESUME_TIME = 10 * 60_000;
const KINDS = ['added', 'replaced', 'older', 'same', 'removed', 'refused'] as const;

let recent: { readonly record: ClassRecord; readonly time: number } | undefined;

/** The class that was being collected a moment ago, for a teacher who has closed the page and come back. */
export function recentClass(): ClassRecord | undefined {
  if (!recent || recent.record.deleted) return undefined;
  return Date.now() - recent.time < RESUME_TIME ? recent.record : undefined;
}

export class CollectPage implements ClassesPage {
  private readonly collector: Collector;
  /** After a fault, the scanner stays on the page to give the cause. */
  private camera: 'off' | 'on' | 'failed' = 'off';
  /** Counts the taps on Scan and Stop. Each Scan makes a new scanner, which asks for the camera again. */
  private scans = 0;
  /** It is undefined while the box for pasting is closed. */
  private pasted: string | undefined;
  /** What became of the last scan, or of the last batch. */
  private latest: readonly Outcome[] = [];
  private isReading = false;
  /** Batches take turns, so that the last one given is the last one reported. */
  private batches: Promise<void> = Promise.resolve();
  /** The refusals that have a file to name or a class to go to. They stay until they are cleared. */
  private refusals: readonly Refused[] = [];

  constructor(
    private readonly host: ClassesHost,
    record?: ClassRecord,
  ) {
    this.collector = new Collector(host.store, record);
  }

  layout(): ReturnType<ClassesPage['layout']> {
    const { host, record } = this;
    const words = text();
    const back = (): void => host.showList();
    if (record?.deleted) {
      const body = html`<p>${words.isDeleted}</p>
        ${button(words.bringBack, () => setDeleted(host, record, false))}`;
      return { name: 'classes', title: words.collect, back, body };
    }
    const panel = (): unknown =>
      record ? classPanel(host, record, this) : html`<p class="hint">${words.firstDecides}</p>`;
    // The list is drawn once for a whole batch, and not for each hand-in.
    const body = html`<div class="collect-halves">
      <div class="stack intake">${this.intake()}</div>
      <div class="stack">${this.refused()} ${this.isReading ? noChange : panel()}</div>
    </div>`;
    return { name: 'collect', title: words.collect, back, body };
  }

  receive(given: File[] | string): void {
    if (this.record?.deleted) return;
    this.batches = this.batches.then(() => this.report(this.outcomesOf(given)));
  }

  stopCamera(): void {
    this.camera = 'off';
    this.host.requestUpdate();
  }

  /** Another tab may have erased the class, and the next hand-in then begins a new one. */
  private get record(): ClassRecord | undefined {
    const { collector, host } = this;
    if (collector.record && !host.store.all.includes(collector.record))
      collector.record = undefined;
    return collector.record;
  }

  private async *outcomesOf(given: File[] | string): AsyncGenerator<Outcome> {
    if (typeof given !== 'string') {
      for (const file of given) yield* collectFile(this.collector, file.name, file);
      return;
    }
    const packets = findPackets(given);
    if (packets.length <= 1) return yield await this.collector.take(given);
    for (const [i, packet] of packets.entries())
      yield await this.collector.take(packet, text().pastedPart(String(i + 1)));
  }

  private async report(outcomes: AsyncIterable<Outcome> | Promise<Outcome>[]): Promise<void> {
    const all: Outcome[] = [];
    this.isReading = true;
    this.host.setStatus('');
    for await (const outcome of outcomes) all.push(outcome);
    this.isReading = false;
    const listed = all.filter(
      (each): each is Refused => each.kind === 'refused' && !!(each.source || each.elsewhere),
    );
    const lines = [...this.refusals, ...listed].map(
      (each) => [`${each.source} ${each.cause()} ${each.elsewhere?.uid}`, each] as const,
    );
    [this.latest, this.refusals] = [all, [...new Map(lines).values()]];
    if (this.record) recent = { record: this.record, time: Date.now() };
    this.host.requestUpdate();
  }

  private intake(): unknown {
    const { host, camera, pasted } = this;
    const isScanning = camera === 'on';
    const words = text();
    const take = (given: File[] | string): void => this.receive(given);
    const toggleScanner = (): void => {
      [this.camera, this.pasted] = [isScanning ? 'off' : 'on', undefined];
      this.scans++;
      host.requestUpdate();
    };
    const fail = (): void => {
      this.camera = 'failed';
      host.requestUpdate();
    };
    const togglePaste = (): void => {
      [this.camera, this.pasted] = ['off', pasted === undefined ? '' : undefined];
      host.requestUpdate();
      void host.updateComplete.then(() => host.querySelector('textarea')?.focus());
    };
    const addTyped = (): void => {
      take(this.pasted!);
      this.pasted = '';
    };
    return html`
      <div class="dialog-row">
        ${(isScanning ? button : primaryButton)(isScanning ? words.stop : words.scan, toggleScanner, 'picture')}
        ${fileButton('file', words.files, `${PACKET_FILES},.zip,application/zip`, take, { multiple: true })}
        ${button(words.paste, togglePaste, 'copy')}
      </div>
      <div class="receipt-slot" role="status" aria-atomic="true">
        ${keyed(this.latest, this.receipt())}
      </div>
      ${camera === 'off' ? nothing : keyed(this.scans, html`<minamo-scanner .onRead=${take} .onFault=${fail}></minamo-scanner>`)}
      ${
        pasted === undefined
          ? nothing
          : html`${field(words.pasteHere, pasted, (typed) => (this.pasted = typed), { lines: 3 })}
            ${button(words.add, addTyped)}`
      }
    `;
  }

  private receipt(): unknown {
    const { latest } = this;
    const words = text();
    const shown = (isGood: boolean, title: string, detail: string): unknown =>
      html`<div class="receipt ${isGood ? 'taken' : 'refused'}">
        ${icon(isGood ? 'tick' : 'close')}
        <p><b>${title}</b> <span>${detail}</span></p>
      </div>`;
    if (this.isReading || latest.length === 0)
      return html`<p class="receipt hint">${this.isReading ? words.reading : words.howTo}</p>`;
    if (latest.length > 1) {
      const count = (kind: string): number => latest.filter((each) => each.kind === kind).length;
      const parts = KINDS.filter(count).map((kind) => words.counts[kind](String(count(kind))));
      const read = latest.length - count('refused');
      return shown(
        read > 0,
        words.read(String(read), String(latest.length)),
        [...parts, ...this.sharedNotebooks()].join(' '),
      );
    }
    const [outcome] = latest;
    if (outcome.kind === 'refused') {
      // The list of refusals gives a file's cause.
      return shown(false, words.notCollected, outcome.source || outcome.cause());
    }
    const student = this.record?.everyone.find(({ uid }) => uid === outcome.uid);
    const detail = [words.outcomes[outcome.kind], ...this.sharedNotebooks()].join(' ');
    return shown(outcome.kind !== 'removed', student?.label ?? '', detail);
  }

  /** A sentence for each notebook of the last scan or batch that has come under several names. */
  private sharedNotebooks(): string[] {
    const taken = new Set(
      this.latest.flatMap((each) => ('uid' in each ? notebookOf(each.uid) : [])),
    );
    return [...groupBy(this.record?.students ?? [], ({ uid }) => notebookOf(uid))]
      .filter(([notebook, students]) => taken.has(notebook) && students.length > 1)
      .map(([, students]) => text().sharedNotebook(students.map(({ label }) => label).join(', ')));
  }

  private refused(): unknown {
    const { host, refusals } = this;
    if (refusals.length === 0) return nothing;
    const clear = (): void => {
      [this.refusals, this.latest] = [[], []];
      host.open();
    };
    const line = ({ source, cause, elsewhere }: Refused): unknown =>
      html`<li class="stack">
        <p>${source ? html`<b>${source}</b>` : nothing} ${cause()}</p>
        ${elsewhere ? button(text().ownClass, () => this.collectApart(elsewhere.lesson)) : nothing}
      </li>`;
    return html`<div class="warning stack refusals" role="alert">
      <ul class="stack">
        ${refusals.map(line)}
      </ul>
      ${button(text().clear, clear)}
    </div>`;
  }

  /** Moves on to a class for this lesson, with every hand-in for it that was refused here. */
  private collectApart(lesson: string): void {
    const page = new CollectPage(this.host);
    const moving = this.refusals.filter(({ elsewhere }) => elsewhere?.lesson === lesson);
    page.refusals = this.refusals.filter((each) => !moving.includes(each));
    if (this.camera === 'on') page.camera = 'on';
    this.host.go(page);
    const outcomes = moving.map(({ elsewhere, source }) => page.collector.take(elsewhere!, source));
    page.batches = page.report(outcomes);
  }
}
