import { type Component, type Property, readProperty } from './components';
import { type Alarm, leftOut, type Remark } from './entry';

const READ_ONCE =
  /^(uid|summary|description|comment|location|url|status|priority|due|dtstart|duration|rrule|recurrence-id|created|completed)$/;
const READ_ALWAYS = /^(categories|related-to)$/;
/** What apps keep for themselves. */
const BOOKKEEPING = /^(dtstamp|last-modified|sequence|class|transp|x-.*)$/;

function isLost({ name, values: [value = ''] }: Property, seen: Set<string>): boolean {
  if (name === 'percent-complete') return !['0', '100'].includes(value.trim());
  if (READ_ONCE.test(name)) return seen.has(name);
  return value !== '' && !READ_ALWAYS.test(name) && !BOOKKEEPING.test(name);
}

/** A task's own properties and its alarms, with a warning for each line that will not come in. */
export function propertiesOf({ line, closed, lines }: Component) {
  const own: Property[] = [];
  const seen = new Set<string>();
  const alarms: Alarm[] = [];
  const warnings: Remark[] = [];
  let depth = 0;
  for (const text of lines) {
    const property = readProperty(text);
    if (/^(BEGIN|END):/i.test(text)) depth += /^B/i.test(text) ? 1 : -1;
    else if (!property) warnings.push({ kind: 'badValue', value: text });
    else if (depth === 0) {
      if (isLost(property, seen)) warnings.push(leftOut(text));
      own.push(property);
      seen.add(property.name);
    } else if (property.name === 'trigger') {
      const trigger = property.values[0]?.trim() ?? '';
      // Apple marks "no alarm" with one that rang in 1976.
      if (!trigger.startsWith('1976'))
        alarms.push({ trigger, fromStart: property.parameters.related?.toUpperCase() !== 'END' });
    }
  }
  const all = (name: string) => own.filter((property) => property.name === name);
  const get = (name: string) => all(name)[0]?.values[0];
  return { line, closed, warnings, alarms, all, get };
}
