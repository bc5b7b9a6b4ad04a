/** Strokes on a square of 24, for the stage's Undo and Redo buttons and the notebook's. */
export const UNDO_ICONS = {
  undo: { path: 'M8.5 5.5L4.5 9.5l4 4M4.5 9.5H14a5 5 0 0 1 0 10H9' },
  redo: { path: 'M15.5 5.5l4 4-4 4M19.5 9.5H10a5 5 0 0 0 0 10h5' },
};
