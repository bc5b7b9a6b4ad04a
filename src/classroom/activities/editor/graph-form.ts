/** The part of a measuring page's form that says how its table is plotted and marked. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { canonicalJson } from '../../../core/canonical-json.ts';
import { language } from '../../../core/text.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { choice, toggle } from '../../../ui/controls.ts';
import { analyse, chart } from '../../analysis/chart.ts';
import { expectedTable } from '../../lessons/tables.ts';
import { text as viewText } from '../../views/strings.ts';
import { LIMITS, pagesFilling, type Activity, type ActivityTable } from '../activity.ts';
import { lessonOf } from '../lesson-of.ts';
import { RESULTS } from '../results.ts';
import { sourceOf } from '../source.ts';
import { hasTheory, resultOf } from './expected.ts';
import { numberBox, textBox, type FormContext } from './form.ts';
import { text } from './strings.ts';
import { withGraph } from './table-edits.ts';
import { headingsOf, tableEdit } from './table-form.ts';

type Result = NonNullable<ActivityTable['result']>;

/** The graph of the expected values, once there are two to plot. */
function expectedGraph(activity: Activity | undefined, id: string): unknown {
  const table = activity?.tables.find((each) => each.id === id);
  if (!activity || !table) return nothing;
  const trials = pagesFilling(activity, id).map((page) => page.trials);
  return guard([canonicalJson([table, trials]), language], () => {
    const analysis = analyse(expectedTable({ lesson: lessonOf(activity), group: '' }, id));
    const hasPoints = analysis && analysis.series.flatMap(({ xs }) => xs).length > 1;
    return hasPoints
      ? html`<p class="hint">${text().expectedGraph}</p>
          ${chart(analysis, true)}`
      : nothing;
  });
}

function resultForm(context: FormContext, table: ActivityTable): unknown {
  const words = text();
  const edit = tableEdit(context, table);
  const { result, graph } = table;
  const kinds = (Object.keys(words.results) as Result['of'][]).filter(
    (of) => of === result?.of || (of !== 'builtIn' && (RESULTS[of].fit ?? graph.fit) === graph.fit),
  );
  const names = {
    '': words.none,
    ...Object.fromEntries(kinds.map((of) => [of, words.results[of]])),
  };
  const choose = (of: string): boolean =>
    edit((old) => ({ ...old, result: of ? resultOf(old, of as keyof typeof RESULTS) : undefined }));
  const change = (changes: Partial<Result>): boolean =>
    edit(
      (old) => ({ ...old, result: { ...result!, ...changes } }),
      `result ${Object.keys(changes)[0]}`,
    );
  const boxes = ({ label, unit, value, tolerance }: Result): unknown => [
    textBox(words.resultName, label, LIMITS.label, (typed) => change({ label: typed })),
    textBox(words.unit, unit, LIMITS.unit, (typed) => change({ unit: typed })),
    sourceOf(context.activity)?.secret
      ? nothing
      : numberBox(words.trueValue, value, (typed) => change({ value: typed })),
    numberBox(
      words.tolerancePercent,
      toDigits(100 * tolerance, 10),
      (typed = 0) => change({ tolerance: typed / 100 }),
      { min: 0, max: 100 },
    ),
  ];
  return html`<h3>${words.marking}</h3>
    <div class="fields">
      ${choice<string>(words.result, names, result?.of ?? '', choose)}
      ${result ? boxes(result) : nothing}
    </div>
    <p class="hint">${result ? words.resultHint : words.noResultHint}</p>`;
}

export function graphForm(context: FormContext, table: ActivityTable): unknown {
  const words = viewText().graph;
  const { x, y, by, logX, logY, fit, theory } = table.graph;
  const choose = (changes: Partial<ActivityTable['graph']>): boolean =>
    tableEdit(context, table)((old) => withGraph(old, changes));
  const headings = headingsOf(table.columns);
  const others = headingsOf(table.columns.filter(({ id }) => id === by || (id !== x && id !== y)));
  const axis = (label: string, id: string, name: 'x' | 'y'): unknown =>
    choice<string>(label, { ...(!id && { '': text().choose }), ...headings }, id, (to) =>
      choose({ [name]: to }),
    );
  return html`<h3>${text().graph}</h3>
    <div class="fields">
      ${axis(words.x, x, 'x')} ${axis(words.y, y, 'y')}
      ${choice(words.fit, words.fits, fit, (to) => choose({ fit: to }))}
      ${Object.keys(others).length > 0 ? choice<string>(words.by, { '': words.oneSeries, ...others }, by, (to) => choose({ by: to })) : nothing}
      ${toggle(words.logX, logX, (on) => choose({ logX: on }))}
      ${toggle(words.logY, logY, (on) => choose({ logY: on }))}
      ${theory || hasTheory(context.activity, table) ? toggle(words.theory, theory, (on) => choose({ theory: on })) : nothing}
    </div>
    ${resultForm(context, table)} ${expectedGraph(context.runnable, table.id)}`;
}
