import { html, nothing, type TemplateResult } from 'lit';

/** SVG paths, stroked on a 24 × 24 square. */
const PATHS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  step: 'M3.5 19H9v-5.5h5.5V8h6M17.5 5l3 3-3 3',
  skip: 'M4 7v10l7.5-5zM13 7v10l7.5-5z',
  reset: 'M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5',
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  up: 'M6 15l6-6 6 6',
  close: 'M7 7l10 10M17 7L7 17',
  microphone:
    'M9.2 6.3a2.8 2.8 0 0 1 5.6 0v5a2.8 2.8 0 0 1-5.6 0zM6 11.3a6 6 0 0 0 12 0M12 17.3v3.2',
  sound: 'M4 9.5v5h3.2l4.3 4v-13l-4.3 4zM15 9.2a4 4 0 0 1 0 5.6M17.7 6.5a7.8 7.8 0 0 1 0 11',
  tilt: 'M12 3.5l7.5 4.2v8.6L12 20.5l-7.5-4.2V7.7zM4.5 7.7L12 12l7.5-4.3M12 12v8.5',
  picture: 'M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM12 10a3.2 3.2 0 1 0 .01 0',
  video: 'M3.5 7h12v10h-12zM15.5 10.5l5-2.5v8l-5-2.5',
  menu: 'M4.5 7h15M4.5 12h15M4.5 17h15',
  share: 'M8.5 10H6v10h12V10h-2.5M12 14.5v-11M8.8 6.5L12 3.3l3.2 3.2',
  install: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  add: 'M4.5 4.5h15v15h-15zM12 8.5v7M8.5 12h7',
  expand: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  shrink: 'M4.5 9H9V4.5M15 4.5V9h4.5M19.5 15H15v4.5M9 19.5V15H4.5',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  copy: 'M9 9h10.5v11H9zM15 9V4.5H4.5v11H9',
  file: 'M6 3.5h8l4 4v13H6zM13.5 3.5V8H18',
  pulse: 'M3 12h4l2.5-6.5 5 13L17 12h4',
  stopwatch: 'M12 6a7.5 7.5 0 1 0 .01 0M12 13.5l3-3.5M9.5 3h5M12 3v3',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  gallery: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM16.8 13.3a3.4 3.4 0 1 0 .01 0',
  lesson:
    'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13',
  notebook: 'M6 3.5h13v17H6zM4 8h4M4 12h4M4 16h4M11.5 8h4',
  board: 'M3.5 4.5h17v11h-17zM12 15.5V18M8 20.5l4-2.5 4 2.5M7.5 12l3-3 2.5 2 3.5-3.5',
  question: 'M12 3a9 9 0 1 0 .01 0M9.4 9.6A2.7 2.7 0 1 1 13 12.2c-.7.3-1 .8-1 1.5M12 16.7v.1',
  student: 'M12 4a3.8 3.8 0 1 0 .01 0M4.5 20a7.5 6 0 0 1 15 0',
  remove: 'M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7',
  print: 'M7 9V4h10v5M7 16.5H4V9h16v7.5h-3M7 13.5h10V20H7z',
  undo: 'M8.5 5.5L4.5 9.5l4 4M4.5 9.5H14a5 5 0 0 1 0 10H9',
  redo: 'M15.5 5.5l4 4-4 4M19.5 9.5H10a5 5 0 0 0 0 10h5',
};

/** The name of a shared icon, or a path of the caller's own. */
export type Icon = keyof typeof PATHS | { readonly path: string };

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${typeof name === 'string' ? PATHS[name] : name.path} />
  </svg>`;
}

/** Given `pressed`, it is a button that stays on or off. */
export function iconButton(
  name: Icon,
  label: string,
  press: () => void,
  pressed?: boolean,
  disabled: boolean = false,
): TemplateResult {
  return html`<button
    class="icon-button"
    data-icon=${typeof name === 'string' ? name : nothing}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    title=${label}
    ?disabled=${disabled}
    @click=${press}
  >
    ${icon(name)}
  </button>`;
}
