/** Reads JSON that has been cut short or damaged. Each value that cannot be read becomes null. */

/** A backup's deepest value lies at this level. */
const DEEPEST = 10;
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]/g;
const KEY = /^\s*("[^"\\]*(?:\\.[^"\\]*)*")\s*:/;

/** The texts of an object's or an array's members, and whether it ends with its closing bracket. */
function membersOf(json: string): { members: string[]; isClosed: boolean } {
  const members = [];
  let [depth, start] = [0, 1];
  for (const { 0: token, index } of json.matchAll(TOKENS)) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    if (depth > 1 || (depth === 1 && token !== ',')) continue;
    members.push(json.slice(start, index));
    start = index + 1;
    if (depth === 0) return { members, isClosed: true };
  }
  return { members: [...members, json.slice(start)], isClosed: false };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function read(json: string, level: number, isCut: boolean): unknown {
  const whole = parsed(json);
  // A number that the file ends in may have lost digits.
  if (whole !== undefined) return isCut && typeof whole === 'number' ? null : whole;
  const trimmed = json.trim();
  if (level >= DEEPEST || !/^[[{]/.test(trimmed)) return null;
  const { members, isClosed } = membersOf(trimmed);
  const valueOf = (value: string, i: number): unknown =>
    read(value, level + 1, !isClosed && i === members.length - 1);
  if (trimmed.startsWith('[')) return members.map(valueOf);
  const entries = members.flatMap((member, i) => {
    const [head, quoted = ''] = KEY.exec(member) ?? [''];
    const key = parsed(quoted);
    return typeof key === 'string' ? [[key, valueOf(member.slice(head.length), i)]] : [];
  });
  return Object.fromEntries(entries);
}

export function salvage(json: string): { value: unknown; isDamaged: boolean } {
  const whole = parsed(json);
  return { value: whole ?? read(json, 0, true), isDamaged: whole === undefined };
}
