import type { Room } from '../../core/room.ts';
import { Notebook } from './notebook.ts';
import { openShelf } from './shelf.ts';
import { text } from './strings.ts';

let opening: Promise<Notebook> | undefined;

async function open(room: Room): Promise<Notebook> {
  const notebook = new Notebook(openShelf());
  let reported = false;
  notebook.addEventListener('change', () => {
    const { trouble, allSaved } = notebook;
    if (trouble && !allSaved && !reported)
      room.notify(
        () => text().notSaved(trouble),
        () => !notebook.allSaved,
      );
    reported = Boolean(trouble) && !allSaved;
  });
  addEventListener('beforeunload', (event) => notebook.allSaved || event.preventDefault());
  // A page that was frozen in the background heard nothing from the others.
  document.addEventListener('visibilitychange', () => document.hidden || void notebook.sync());
  await notebook.sync();
  return notebook;
}

/** The page's one notebook. */
export function openNotebook(room: Room): Promise<Notebook> {
  return (opening ??= open(room));
}
