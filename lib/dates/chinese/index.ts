/** Dates, times and repeats as they are written in Chinese. */
import { Temporal } from 'temporal-polyfill';
import { AppError } from '../../errors';
import { dayLater, occurrenceFrom } from '../repeat';
import type { Span, When, WhenContext } from '../when';
import { simplify } from './characters';
import { DAYS, type NamedDay } from './days';
import { ENDINGS, REPEATS } from './repeats';
import { find, rangeLength, type Rule, TAKEN } from './rule';
import { CLOCKS, PARTS_OF_DAY, periodIn, readingsOf, usualHour, WAITS, ZONES } from './times';

type Moment = Temporal.PlainDateTime;

/** Small words that go with a date, and would dangle in the title without it: 在周五之前. */
const LEADING = /(?:(?<![现正存实所关由对])[在于]|从|截止到?|截至)$/;
const TRAILING =
  /^(?:[之以]前|前(?![往台端进面门任])|[之以]内|内(?![容部科存衣])|左右|(?:开始|起)(?=[，,]?\u{E000})|的时候|的)/u;

const fields = (moment: Moment) => ({
  date: moment.toPlainDate().toString(),
  time: moment.toPlainTime().toString({ smallestUnit: 'minute' }),
});

const at = (date: Temporal.PlainDate, minutes: number) => date.toPlainDateTime().add({ minutes });

/** The first reading that is still to come. A day that was named stays, even when the time has gone. */
function momentOf(readings: number[], day: NamedDay | undefined, now: Moment): Moment | undefined {
  const { date, again } = day ?? { date: now.toPlainDate(), again: { days: 1 } };
  // Just after midnight, 半夜两点 is in the night that began yesterday.
  const dates = [...(day ? [] : [date.subtract({ days: 1 })]), date, ...(again ? [date.add(again)] : [])];
  const moments = dates.flatMap((each) => readings.map((minutes) => at(each, minutes)));
  return moments.find((moment) => Temporal.PlainDateTime.compare(moment, now) >= 0) ?? moments[0];
}

function firstOf(rule: string, start: Temporal.PlainDate): string | null {
  try {
    // The series starts on the first such day, whatever the interval: 每隔一周的周二 is the coming Tuesday.
    return occurrenceFrom(rule.replace(/;INTERVAL=\d+/, ''), start.toString(), start.toString());
  } catch (error) {
    if (error instanceof AppError) return null;
    throw error;
  }
}

export function readChinese(text: string, context: WhenContext): When {
  let { now } = context;
  let rest = simplify(text);
  const spans: Span[] = [];

  function take<T>(kind: Span['kind'], rules: Rule<T>[]): T | undefined {
    const found = find(rules, rest, now);
    if (!found) return undefined;
    const start = found.start - (LEADING.exec(rest.slice(0, found.start))?.[0].length ?? 0);
    const last = found.end + rangeLength(rules, rest.slice(found.end), now);
    const end = last + (TRAILING.exec(rest.slice(last))?.[0].length ?? 0);
    rest = rest.slice(0, start) + TAKEN.repeat(end - start) + rest.slice(end);
    spans.push({ kind, start, end });
    spans.sort((a, b) => a.start - b.start);
    return found.value;
  }

  const timeZone = find(CLOCKS, rest, now) && take('time', ZONES);
  if (timeZone) now = now.toZonedDateTime(context.timeZone).withTimeZone(timeZone).toPlainDateTime();
  const zone = timeZone ? { timeZone } : {};

  const repeat = take('repeat', REPEATS);
  const ending = repeat && take('repeat', ENDINGS);
  const wait = !repeat && take('time', WAITS);
  if (wait) {
    const then = now.toZonedDateTime(timeZone ?? context.timeZone).add({ minutes: wait });
    return { ...fields(then.toPlainDateTime()), ...zone, spans };
  }

  const day = take('date', DAYS);
  const clock = take('time', CLOCKS);
  const period = day?.period ?? repeat?.period;
  const part = clock || day?.days ? undefined : (period ?? take('time', PARTS_OF_DAY));
  const usual = part ? [usualHour(part) * 60] : [];
  const readings = clock ? readingsOf({ ...clock, period: clock.period ?? period ?? periodIn(rest) }) : usual;

  if (repeat) {
    const moment = momentOf(
      readings.slice(0, 1).map((minutes) => minutes % 1440),
      day,
      now,
    );
    const days = readings.some((minutes) => minutes >= 1440) ? dayLater(repeat.rule) : repeat.rule;
    const rule = ending ? `${days};${ending}` : days;
    const date = firstOf(rule, moment?.toPlainDate() ?? day?.date ?? now.toPlainDate());
    return date ? { ...(moment && fields(moment)), date, ...zone, repeat: rule, spans } : { spans: [] };
  }
  // 今晚, said at nine, is not overdue: it keeps its day and gets no time.
  const gone = day && usual.some((minutes) => Temporal.PlainDateTime.compare(at(day.date, minutes), now) < 0);
  const moment = gone ? undefined : momentOf(readings, day, now);
  if (moment) return { ...fields(moment), ...zone, spans };
  return day ? { date: day.date.toString(), ...(day.days && { days: day.days }), spans } : { spans };
}
