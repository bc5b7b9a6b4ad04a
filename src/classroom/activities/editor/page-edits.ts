/** Changes to an activity's pages. Each returns a new activity, or throws a message that names a limit. */
import { TranslatedError } from '../../../core/text.ts';
import { LIMITS, newActivityId, type Activity, type ActivityPage } from '../activity.ts';
import { text } from './strings.ts';

export const PAGE_TYPES = ['read', 'prediction', 'choice', 'number', 'written', 'measure'] as const;
export type PageType = (typeof PAGE_TYPES)[number];

export function checkLimit(what: keyof ReturnType<typeof text>['limits'], count: number): void {
  if (count > LIMITS[what])
    throw new TranslatedError(() => text().limits[what](String(LIMITS[what])));
}

/** The prefix, with the lowest number that none of the items has. */
export function freeId(prefix: string, items: readonly { readonly id: string }[]): string {
  let number = 1;
  while (items.some(({ id }) => id === `${prefix}${number}`)) number++;
  return `${prefix}${number}`;
}

/** The list, with one item moved by this many places. It is unchanged if there is no such place. */
export function moved<Item>(items: Item[], from: number, by: number): Item[] {
  const to = from + by;
  return to in items ? items.toSpliced(from, 1).toSpliced(to, 0, items[from]) : items;
}

export function typeOf({ kind, choices, number }: ActivityPage): PageType {
  if (kind === 'read' || kind === 'measure') return kind;
  if (choices) return kind === 'predict' ? 'prediction' : 'choice';
  return number ? 'number' : 'written';
}

export function pageIndex({ pages }: Activity, id: number): number {
  return pages.findIndex((page) => page.id === id);
}

export function pageWith(activity: Activity, id: number): ActivityPage {
  return activity.pages[pageIndex(activity, id)];
}

export function withPage(activity: Activity, id: number, changes: Partial<ActivityPage>): Activity {
  const pages = activity.pages.map((page) => (page.id === id ? { ...page, ...changes } : page));
  return { ...activity, pages };
}

/** The page takes the id `activity.nextPageId`. */
export function withPageAt(
  activity: Activity,
  at: number,
  page: Omit<ActivityPage, 'id'>,
): Activity {
  const { pages, nextPageId: id } = activity;
  checkLimit('pages', pages.length + 1);
  return { ...activity, pages: pages.toSpliced(at, 0, { ...page, id }), nextPageId: id + 1 };
}

/** A prediction goes before the last measuring page, and any other page goes at the end. */
export function withNewPage(activity: Activity, type: Exclude<PageType, 'measure'>): Activity {
  const { pages } = activity;
  const measured = pages.findLastIndex(({ kind }) => kind === 'measure');
  const graph = pages[measured]?.measuring?.table;
  const parts: Omit<ActivityPage, 'id' | 'ask'> = (
    {
      read: { kind: 'read' },
      prediction: { kind: 'predict' },
      choice: { kind: 'question' },
      number: { kind: 'question', number: { unit: '', tolerance: 0 }, graph },
      written: { kind: graph ? 'explain' : 'question', graph },
    } as const
  )[type];
  const choices = type === 'prediction' || type === 'choice' ? ['', ''] : undefined;
  const at = type === 'prediction' && measured >= 0 ? measured : pages.length;
  return withPageAt(activity, at, { ...parts, ask: '', choices });
}

export function withPageMoved(activity: Activity, id: number, by: number): Activity {
  return { ...activity, pages: moved(activity.pages, pageIndex(activity, id), by) };
}

/** The copy of a measuring page fills the same table. */
export function withPageDuplicated(activity: Activity, id: number): Activity {
  return withPageAt(activity, pageIndex(activity, id) + 1, pageWith(activity, id));
}

export function withoutPage(activity: Activity, id: number): Activity {
  return { ...activity, pages: activity.pages.filter((page) => page.id !== id) };
}

export function withNewChoice(activity: Activity, id: number): Activity {
  const { choices = [] } = pageWith(activity, id);
  checkLimit('choices', choices.length + 1);
  return withPage(activity, id, { choices: [...choices, ''] });
}

/** The right answer stays with its words. */
export function withoutChoice(activity: Activity, id: number, index: number): Activity {
  const { choices = [], right } = pageWith(activity, id);
  return withPage(activity, id, {
    choices: choices.toSpliced(index, 1),
    right: right === undefined || right === index ? undefined : right - Number(right > index),
  });
}

export function withLock(
  activity: Activity,
  experiment: string,
  name: string,
  on: boolean,
): Activity {
  const locked = activity.locked.filter(([id, each]) => id !== experiment || each !== name);
  if (on) locked.push([experiment, name]);
  checkLimit('settings', locked.length);
  return { ...activity, locked };
}

/** A separate activity, whose students' work is kept apart from the original's. */
export function duplicateOf(activity: Activity, title: string = activity.title): Activity {
  return { ...activity, id: newActivityId(), revision: 1, title: title.slice(0, LIMITS.title) };
}
