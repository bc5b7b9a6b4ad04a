/** Decides whether an activity can run, against the experiments' own settings, tools and quantities. */
import * as v from 'valibot';
import { asksForAnswer } from '../../core/lesson.ts';
import { checkSettings, excerpt, type Specs } from '../../core/settings.ts';
import { TranslatedError } from '../../core/text.ts';
import { isExperiment, manifestOf } from '../lessons/lessons.ts';
import { labelOf } from '../measure/quantities.ts';
import {
  ActivitySchema,
  type Activity,
  type ActivityPage,
  type ActivityTrial,
} from './activity.ts';
import { tableProblems } from './check-tables.ts';
import { text } from './strings.ts';
import { sourceOf, sourceTrial } from './source.ts';
import { stagedTrials, toolsOf } from './trials.ts';

export interface Problem {
  /** A sentence for the user, which names the page or the table. */
  readonly message: string;
  /** The id of the page, or of the table, that has to be changed. */
  readonly page?: number;
  readonly table?: string;
}

/** By experiment. */
type AllSpecs = ReadonlyMap<string, Specs>;

function* trialProblems(trial: ActivityTrial, specs: Specs | undefined): Generator<string> {
  if (!specs) return yield text().noExperiment(trial.experiment);
  for (const { settings } of [trial, ...(trial.history ?? [])]) {
    for (const [name, value] of Object.entries(settings)) {
      try {
        checkSettings(specs, { [name]: value });
      } catch {
        yield specs[name]
          ? text().badValue(specs[name].label(), excerpt(String(value)))
          : text().noSetting(name);
      }
    }
  }
  const opensAt = (trial.history ?? []).reduce(
    (sum, each) => sum + each.seconds,
    trial.startAt ?? 0,
  );
  if (trial.stopAt !== undefined && trial.stopAt <= opensAt) yield text().stopsEarly;
}

function* questionProblems(page: ActivityPage): Generator<string> {
  const { ask, choices, right, number } = page;
  if (!ask.trim()) yield text().noText;
  if (asksForAnswer(page) ? choices && number : choices || number) yield text().mixedKinds;
  if (choices && (choices.length < 2 || choices.some((choice) => !choice.trim())))
    yield text().fewChoices;
  if (right !== undefined && right >= (choices?.length ?? 0)) yield text().noSuchChoice;
}

function* pageProblems(activity: Activity, at: number, specs: AllSpecs): Generator<string> {
  const page = activity.pages[at];
  const { kind, trials = [], measuring, controls = [], graph } = page;
  const isTable = (id: string | undefined): boolean =>
    activity.tables.some((each) => each.id === id);
  yield* questionProblems(page);
  for (const trial of trials) yield* trialProblems(trial, specs.get(trial.experiment));
  if (trials.length > 1 && trials.some(({ label }) => !label.trim())) yield text().noLabel;
  if (kind === 'measure' && (trials.length === 0 || !isTable(measuring?.table)))
    yield text().measuresNothing;
  if (kind !== 'measure' && measuring?.table) yield text().mixedKinds;
  if (graph !== undefined && (kind === 'measure' || !isTable(graph))) yield text().noGraph;
  const isSecret = kind === 'measure' && sourceOf(activity)?.secret;
  if (isSecret && !trials.every((trial) => sourceTrial(activity, page, trial)))
    yield text().secretTrials;
  for (const { experiment } of stagedTrials(activity, page.id)) {
    if (!specs.has(experiment)) continue;
    const title = manifestOf(experiment).title();
    const tool = measuring && toolsOf(experiment)[measuring.tool];
    if (measuring && !tool) yield text().noTool(title, measuring.tool);
    if (tool && !(measuring.quantity in tool)) yield text().noQuantity(labelOf(measuring.quantity));
    for (const name of controls)
      if (!(name in specs.get(experiment)!)) yield text().noSetting(name);
  }
}

function* ownProblems(activity: Activity, specs: AllSpecs): Generator<string> {
  const { title, pages, tables, source, locked } = activity;
  const repeats = (items: readonly { id: unknown }[]): boolean =>
    new Set(items.map(({ id }) => id)).size < items.length;
  if (!title.trim()) yield text().noTitle;
  if (!pages.some(({ trials }) => trials?.length)) yield text().noTrials;
  if ([pages, tables, ...tables.map(({ columns }) => columns)].some(repeats))
    yield text().repeatedId;
  if (source !== undefined && !sourceOf(activity)) yield text().noSource(String(source));
  for (const [experiment, name] of locked)
    if (specs.has(experiment) && !(name in specs.get(experiment)!)) yield text().noSetting(name);
}

/** All that keeps the activity from running, in the present language. It loads the experiments that it names. */
export async function problemsOf(activity: Activity): Promise<Problem[]> {
  const { pages, tables } = activity;
  const ids = new Set(pages.flatMap(({ trials = [] }) => trials.map((each) => each.experiment)));
  const loading = [...ids]
    .filter(isExperiment)
    .map(async (id) => [id, (await manifestOf(id).load()).specs] as const);
  const specs = new Map(await Promise.all(loading));
  return [
    ...Array.from(new Set(ownProblems(activity, specs)), (message) => ({ message })),
    ...pages.flatMap(({ id }, at) =>
      Array.from(new Set(pageProblems(activity, at, specs)), (words) => ({
        message: text().onPage(String(at + 1), words),
        page: id,
      })),
    ),
    ...tables.flatMap((table, at) =>
      Array.from(new Set(tableProblems(activity, table, specs)), (words) => ({
        message: text().inTable(String(at + 1), words),
        table: table.id,
      })),
    ),
  ];
}

/** Returns an activity that can run, or throws a message for the user that names the first cause. */
export async function readActivity(data: unknown): Promise<Activity> {
  const { success, output, issues } = v.safeParse(ActivitySchema, data, { abortEarly: true });
  if (!success) {
    const [issue] = issues;
    const path = excerpt(v.getDotPath(issue) ?? '', 60);
    if (path === 'version' && Number(issue.input) > 1)
      throw new TranslatedError(() => text().newer);
    const isOver = issue.type.startsWith('max_');
    throw new TranslatedError(() =>
      isOver ? text().overLimit(path, String(issue.requirement)) : text().damaged(path),
    );
  }
  const [problem] = await problemsOf(output);
  if (problem) throw new TranslatedError(() => text().cannotRun(problem.message));
  return output;
}
