/**
 * A packet as the bytes of QR codes. Each frame has the packet's header, its checksum, the length
 * of its body, the frame's index, and one piece of the body. A packet of several pieces has one
 * more frame, which is the XOR of them all, so that any one frame may be missed.
 */
import { strFromU8, strToU8 } from 'fflate';
import {
  CHECKSUM_BYTES,
  HEADER,
  isIntact,
  isKnown,
  joinPacket,
  MAX_PACKED_BYTES,
  splitPacket,
} from './packet.ts';

/**
 * ms for which each frame is shown. A flash is two changes, so at under six frames a second no
 * module flashes more than three times a second (WCAG 2.3.1), however large the code is shown.
 * About half of every frame is dark, so the brightness of the whole does not change either.
 */
export const FRAME_TIME = 170;

/** With its header, a piece fits a QR code of version 12, which has 65 modules a side. */
const MAX_PIECE_BYTES = 340;
/** The checksum, and two bytes each for the length and the index. */
const PREFIX_BYTES = CHECKSUM_BYTES + 4;
/** How many packets are remembered. */
const MAX_PACKETS = 8;

/** The pieces are of one size, so that the code keeps its size from frame to frame. */
function piecesFor(length: number): { count: number; size: number } {
  const count = Math.ceil(length / MAX_PIECE_BYTES);
  return { count, size: Math.ceil(length / count) };
}

function xor(pieces: Iterable<Uint8Array>, size: number): Uint8Array {
  const sum = new Uint8Array(size);
  for (const piece of pieces) piece.forEach((byte, i) => (sum[i] ^= byte));
  return sum;
}

export function framesOf(packet: string): number[][] {
  const { header, body } = splitPacket(packet);
  const { count, size } = piecesFor(body.length);
  const padded = new Uint8Array(count * size);
  padded.set(body);
  const pieces: Uint8Array[] = Array.from({ length: count }, (_, i) =>
    padded.subarray(i * size, (i + 1) * size),
  );
  if (count > 1) pieces.push(xor(pieces, size));
  const twoBytes = (value: number): number[] => [value >> 8, value & 255];
  const start = [...strToU8(header), ...body.subarray(0, CHECKSUM_BYTES), ...twoBytes(body.length)];
  return pieces.map((piece, index) => [...start, ...twoBytes(index), ...piece]);
}

/** What one QR code adds: the whole of a packet or of some other text, or part of a packet. */
export type Caught =
  { readonly text: string } | { readonly caught: number; readonly needed: number };

/** Puts packets together from frames in any order, with repeats, and with other packets' among them. */
export class FrameAssembler {
  /** Each packet's pieces by their index. The packet that was seen last comes last. */
  private readonly packets = new Map<string, Map<number, Uint8Array>>();

  /** A code that is not a frame that this release can read is given back as text, for `unpack` to accept or refuse. */
  add(code: Uint8Array): Caught {
    const latin = strFromU8(code, true);
    const [header] = HEADER.exec(latin) ?? [];
    if (!header) return { text: strFromU8(code) };
    if (!isKnown(header)) return { text: header };
    const at = header.length + CHECKSUM_BYTES;
    const [length, index] = [at, at + 2].map((i) => (code[i] << 8) | code[i + 1]);
    const { count, size } = piecesFor(length);
    const piece = code.subarray(header.length + PREFIX_BYTES);
    if (length > MAX_PACKED_BYTES || index > count || piece.length !== size) return { text: latin };

    const id = latin.slice(0, at + 2);
    const pieces = this.piecesOf(id).set(index, piece);
    if (pieces.size < count) return { caught: pieces.size, needed: count };
    const padded = new Uint8Array(count * size);
    for (let i = 0; i < count; i++)
      padded.set(pieces.get(i) ?? xor(pieces.values(), size), i * size);
    const body = padded.subarray(0, length);
    if (isIntact(body)) return { text: joinPacket(header, body) };
    // A frame was misread, so the next round of frames starts afresh.
    this.packets.delete(id);
    return { caught: 0, needed: count };
  }

  private piecesOf(id: string): Map<number, Uint8Array> {
    const { packets } = this;
    const pieces = packets.get(id) ?? new Map<number, Uint8Array>();
    packets.delete(id);
    packets.set(id, pieces);
    if (packets.size > MAX_PACKETS) packets.delete(packets.keys().next().value!);
    return pieces;
  }
}

/** ms for which a code must be out of view before it is reported again. */
const AWAY_TIME = 3000;

/** Tells a code that has just come into view from one that is being held there. */
export class RepeatFilter {
  private readonly lastSeen = new Map<string, number>();

  /** `now` is in ms. */
  isNew(text: string, now: number): boolean {
    for (const [each, time] of this.lastSeen)
      if (now - time > AWAY_TIME) this.lastSeen.delete(each);
    const isNew = !this.lastSeen.has(text);
    this.lastSeen.set(text, now);
    return isNew;
  }
}
