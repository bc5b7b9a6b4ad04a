import type { Room } from '../../core/room.ts';
import { openNotebook } from '../notebook/open.ts';
import { keepHandsOff } from './hands-off.ts';
import type { Lesson } from './lesson.ts';
import { Run } from './run.ts';
import type { Ticket } from './ticket.ts';
import { Work } from './work.ts';

/** What each lesson was last opened with on this visit, so that the list leads back to a group's work. */
export const lastTickets = new Map<Lesson, Ticket>();

/** At the page's first trial that is still to be recorded. */
export async function startLesson(room: Room, ticket: Ticket, page: number = 0): Promise<void> {
  const run = new Run(room, ticket, page);
  const work = new Work(await openNotebook(room), ticket);
  keepHandsOff(room, () => room.guide instanceof Run && room.guide.page?.kind === 'measure');
  lastTickets.set(ticket.lesson, ticket);
  await run.begin(Math.max(0, work.firstToDo(run.page, run.at)));
}

export function playLesson(room: Room, ticket: Ticket): void {
  room.unattended(startLesson(room, ticket).then(() => room.play()));
}
