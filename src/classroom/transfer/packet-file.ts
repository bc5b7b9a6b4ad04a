/** A packet as a file. It is plain text, since phones refuse to share or to pick a type that they do not know. */
import { findPackets, PacketError } from './packet.ts';

/** The `accept` of a file picker. */
export const PACKET_FILES = '.txt,text/plain';
/** This is enough for a whole class's packets in one file. */
export const MAX_FILE_BYTES = 4_000_000;
const MAX_NAME_LENGTH = 60;

/** `name` has no extension, and may be anything that a user typed. */
export function packetFile(packet: string, name: string): File {
  const words = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  const safe = Array.from(words).slice(0, MAX_NAME_LENGTH).join('').replaceAll(' ', '-');
  return new File([packet, '\n'], `${safe || 'minamo'}.txt`, { type: 'text/plain' });
}

/**
 * The packets in a file, of which there is at least one. It rejects with a `PacketError`. A packet
 * is ASCII and `findPackets` skips zero bytes, so a file that was saved again as UTF-16 is read too.
 */
export async function packetsInFile(file: Blob): Promise<string[]> {
  if (file.size > MAX_FILE_BYTES) throw new PacketError('tooLarge');
  const packets = findPackets(await file.text());
  if (packets.length === 0) throw new PacketError('foreign');
  return packets;
}
