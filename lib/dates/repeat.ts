/** Repeat rules. They count days alone; a to-do keeps its wall-clock time, so a clock change cannot move it. */
import { RRuleTemporal } from 'rrule-temporal';
import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors';

const list = (item: string) => new RegExp(`^${item}(,${item})*$`);
export const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const WEEKDAY = `(${DAY_CODES.join('|')})`;

/** The parts of an RRULE that make sense for a to-do. The library would pass over a mistake in silence. */
const PARTS: Record<string, RegExp> = {
  FREQ: /^(DAILY|WEEKLY|MONTHLY|YEARLY)$/,
  INTERVAL: /^[1-9]\d{0,2}$/,
  COUNT: /^[1-9]\d{0,2}$/,
  UNTIL: /^\d{8}(T\d{6}Z?)?$/,
  BYDAY: list(`([+-]?[1-5])?${WEEKDAY}`),
  BYMONTHDAY: list(String.raw`-?([1-9]|[12]\d|3[01])`),
  BYMONTH: list('([1-9]|1[0-2])'),
  BYSETPOS: list(String.raw`-?[1-9]\d?`),
  WKST: new RegExp(`^${WEEKDAY}$`),
};

/** Bounds the search for a day that may never come, such as 30 February. */
const EFFORT = { maxIterations: 3000, maxCandidateEvaluations: 50_000 };
const LAST_DAY = '2200-01-01';

type Parts = Partial<Record<string, string>>;

function readParts(rule: string): Parts {
  const parts: Parts = {};
  for (const part of rule
    .toUpperCase()
    .replace(/^\s*RRULE:|\s|;\s*$/g, '')
    .split(';')) {
    const [name = '', value = '', ...more] = part.split('=');
    if (!PARTS[name]?.test(value) || name in parts || more.length > 0)
      throw new AppError('bad_repeat', { part });
    parts[name] = value;
  }
  if (!parts.FREQ || (parts.COUNT && parts.UNTIL)) throw new AppError('bad_repeat', { part: rule });
  return parts;
}

const writeParts = (parts: Parts) =>
  Object.entries(parts)
    .map(([name, value]) => `${name}=${value}`)
    .join(';');

/** The standard skips a month that has no 31st. Rent does not, so the month's last day stands in. */
function withShortMonths(parts: Parts, start: Temporal.PlainDate): Parts {
  const { FREQ, BYDAY, BYSETPOS, BYMONTHDAY = `${start.day}`, BYMONTH } = parts;
  if (BYDAY || BYSETPOS) return parts;
  if (FREQ === 'YEARLY' && BYMONTHDAY === '29' && (BYMONTH ?? `${start.month}`) === '2')
    return { ...parts, BYMONTH: '2', BYMONTHDAY: '-1' };
  if (FREQ !== 'MONTHLY' || BYMONTH) return parts;
  if (BYMONTHDAY === '29') return { ...parts, BYMONTHDAY: '28,29', BYSETPOS: '-1' };
  if (BYMONTHDAY === '30') return { ...parts, BYMONTHDAY: '28,29,30', BYSETPOS: '-1' };
  return { ...parts, BYMONTHDAY: BYMONTHDAY.replace(/(?<!-)31/, '-1') };
}

/** The rule as another calendar must be given it, to arrive at the same days. */
export const standardRule = (rule: string, start: string): string =>
  writeParts(withShortMonths(readParts(rule), Temporal.PlainDate.from(start)));

/** The first day of the series that is not before `from`, or null when it has ended. Days are YYYY-MM-DD. */
export function occurrenceFrom(rule: string, start: string, from: string): string | null {
  const { UNTIL, ...parts } = readParts(rule);
  const first = Temporal.PlainDate.from(start);
  try {
    const until = UNTIL ? Temporal.PlainDate.from(UNTIL.slice(0, 8)).toString() : LAST_DAY;
    const rruleString = `DTSTART:${start.replaceAll('-', '')}T000000Z\nRRULE:${writeParts(withShortMonths(parts, first))}`;
    const next = new RRuleTemporal({ rruleString, ...EFFORT }).next(new Date(from), true);
    const day = next?.toPlainDate().toString();
    return day && day.length === LAST_DAY.length && day <= until && day <= LAST_DAY ? day : null;
  } catch (cause) {
    throw new AppError('endless_repeat', {}, { cause });
  }
}

/** The rule in its standard spelling, and its first day. Refuses a rule that is malformed or never comes round. */
export function checkRepeat(rule: string, start: string): { rule: string; first: string } {
  const first = occurrenceFrom(rule, start, start);
  if (!first) throw new AppError('endless_repeat');
  return { rule: writeParts(readParts(rule)), first };
}

/** "Every Sunday at midnight" falls on Mondays. */
export const dayLater = (rule: string): string =>
  rule.replace(
    /(?<=^FREQ=WEEKLY.*[=,])[A-Z]{2}\b/g,
    (code) => DAY_CODES[(DAY_CODES.indexOf(code) + 1) % 7] ?? code,
  );
