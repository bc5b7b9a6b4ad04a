import { formatNumber } from '../../../core/numbers.ts';
import { excerpt, type CodeSpec } from '../../../core/settings.ts';
import {
  FIELD_RANGES,
  FORMS,
  itemsOf,
  readObjects,
  writeObjects,
  type Problem,
} from '../../../physics/tank/code.ts';
import { MAX_OBJECTS, MAX_PRESSING, type ObjectKind } from '../../../physics/tank/objects.ts';
import { text as uiText } from '../../../ui/strings.ts';
import { DEFAULT_OBJECTS } from '../scenes/scenes.ts';
import { text as tankText } from '../strings.ts';
import { itemOf } from './palette.ts';
import { text } from './strings.ts';

/** A notice describes this many problems, and counts the rest. */
const MOST_DESCRIBED = 3;

/** How an object of this kind is written, such as `dipper~x~y~phase`. */
function patternOf(kind: ObjectKind): string {
  const { fields, points: [least, most] = [0, 0] } = FORMS[kind];
  const points = Array.from({ length: least }, (_, i) => `x${i + 1}~y${i + 1}`);
  return [kind, ...fields, ...points].join('~') + (most > least ? '…' : '');
}

/** Only a script's author is told the names of the fields. */
function causeOf(problem: Problem, code: string, source: 'link' | 'script'): string {
  const { problems, inLink } = text();
  const typed = itemsOf(code)[problem.position - 1];
  const object = text().typedObject(String(problem.position), excerpt(typed));
  if (problem.cause === 'unknownKind') return problems.unknownKind(object);
  if (problem.cause === 'notANumber') return problems.notANumber(object, excerpt(problem.typed));
  if (problem.cause === 'wrongCount')
    return source === 'link'
      ? inLink.wrongCount(object)
      : problems.wrongCount(object, patternOf(problem.kind));
  if (problem.cause === 'tooManyObjects')
    return problems.tooManyObjects(String(itemsOf(code).length), String(MAX_OBJECTS));
  if (problem.cause !== 'outOfRange') return problems.tooManyPressing(object, String(MAX_PRESSING));
  const [min, max] = FIELD_RANGES[problem.field].map((limit) => formatNumber(limit, 6));
  if (problem.field === 'count') return problems.notACount(object, max);
  return source === 'link'
    ? inLink.outOfRange(object, min, max)
    : problems.outOfRange(object, problem.field, min, max);
}

function noticeOf(problems: readonly Problem[], code: string): string {
  const { remedies, moreProblems } = text();
  const described = problems.slice(0, MOST_DESCRIBED).flatMap((problem) => {
    const { cause } = problem;
    const remedy = cause === 'outOfRange' || cause === 'tooManyObjects' ? cause : 'leftOut';
    return [causeOf(problem, code, 'link'), remedies[remedy]];
  });
  const more = problems.length - MOST_DESCRIBED;
  if (more > 0) described.push(moreProblems(String(more)));
  return described.join(uiText().betweenSentences);
}

/** Such as "Slits, Point source × 2". */
function describe(code: string): string {
  const items = readObjects(code).objects.map(itemOf);
  const counted = [...new Set(items)].map((item) => {
    const count = items.filter((each) => each === item).length;
    return text().names[item] + (count > 1 ? ` × ${count}` : '');
  });
  return items.length > 0 ? counted.reduce((list, next) => text().listed(list, next)) : text().none;
}

export const objectsSpec: CodeSpec = {
  kind: 'code',
  label: () => tankText().objects,
  default: DEFAULT_OBJECTS,
  place: 'own',
  named: { ids: [], describe },
  requirement: `a list of up to ${MAX_OBJECTS} objects, such as "bar~-100~0~0_slits~0~0~2~6~36"`,
  accepts: (code) => readObjects(code).problems.length === 0,
  fault: (code) => causeOf(readObjects(code).problems[0], code, 'script'),
  repair(code) {
    const { objects, problems } = readObjects(code);
    return { value: writeObjects(objects), notice: () => noticeOf(problems, code) };
  },
};
