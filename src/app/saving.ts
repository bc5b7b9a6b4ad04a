/** What the buttons in `save.ts` need only once they are pressed. */
export { pictureFile, videoFile } from '../platform/capture.ts';
export { offerFile } from '../platform/files.ts';
