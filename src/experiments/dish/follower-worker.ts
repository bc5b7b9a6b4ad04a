import { follow, type Move } from '../../physics/dish/follow.ts';

addEventListener('message', ({ data }: MessageEvent<Move>) => postMessage(follow(data)));
