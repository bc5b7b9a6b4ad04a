/** Strokes on a square of 24, for the icons that only the classroom uses. */
export const ICONS = {
  student: { path: 'M12 4a3.8 3.8 0 1 0 .01 0M4.5 20a7.5 6 0 0 1 15 0' },
  remove: { path: 'M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7' },
  print: { path: 'M7 9V4h10v5M7 16.5H4V9h16v7.5h-3M7 13.5h10V20H7z' },
};
