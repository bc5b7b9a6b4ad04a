/** Shows QR codes to Chromium's fake camera. */
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll } from 'vitest';
import { FRAME_TIME, framesOf } from '../../src/classroom/transfer/frames.ts';
import { photoOf } from '../unit/hand-ins.js';

const [WIDTH, HEIGHT] = [1280, 720];
/** The camera gives this many pictures of each frame of a code, which is about 18 a second. */
const PICTURES_A_FRAME = 3;

/**
 * Call it in a suite. Add its `flags` to the browser's, and give a page `permissions: ['camera']`.
 * The camera plays, round and round, what was last shown to it before it opened. Until then it is absent.
 */
export function fakeCamera() {
  const folder = mkdtempSync(join(tmpdir(), 'minamo-camera-'));
  const file = join(folder, 'camera.y4m');
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Each photo is grey, with one byte a pixel. */
  async function play(photos) {
    const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${1000 * PICTURES_A_FRAME}:${FRAME_TIME} Ip A1:1 C420jpeg\n`;
    const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
    const pictures = (await Promise.all(photos)).flatMap((grey) =>
      Array(PICTURES_A_FRAME).fill(['FRAME\n', grey, noColour]),
    );
    await writeFile(file, [header, ...pictures.flat()]);
  }

  /** Each code is text or bytes. `options` are those of `photoOf`. */
  const showCodes = (codes, options) =>
    play(codes.map((code) => photoOf(code, { width: WIDTH, height: HEIGHT, ...options })));

  const photoOfScreen = (screenshot) =>
    sharp(screenshot)
      .resize(WIDTH, HEIGHT, { fit: 'contain', background: '#555' })
      .extractChannel(0)
      .raw()
      .toBuffer();

  return {
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`],
    showCodes,
    /** Shows these screenshots in turn, each as large as will fit. */
    showScreens: (screenshots) => play(screenshots.map(photoOfScreen)),
    /** Shows the frames of these packets, one packet after another. */
    show: (packets, options) => showCodes([packets].flat().flatMap(framesOf), options),
  };
}
