/** Works out the dish for a sweep's next move, so that the page goes on drawing meanwhile. */
import { follow, type Move } from '../../physics/dish/follow.ts';

addEventListener('message', ({ data }: MessageEvent<Move>) => postMessage(follow(data)));
