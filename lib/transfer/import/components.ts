/** iCalendar's nesting. Each line goes to ical.js on its own, so that one bad line costs no more than itself. */
import ICAL from 'ical.js';
import { LIMITS } from '../../limits';
import { tooMany } from './entry';
import { lineCounter } from './lines';

export interface Property {
  name: string;
  parameters: Partial<Record<string, string>>;
  values: string[];
}

export interface Component {
  name: string;
  line: number;
  closed: boolean;
  /** Unfolded, with those of its alarms or zone rules. */
  lines: string[];
}

const { icalendar } = ICAL.design;
const TEXT = { defaultType: 'text' };

/** Only text is decoded. Dates and rules stay as written, for Errand's own checks. */
const DESIGN = {
  ...icalendar,
  value: { text: (icalendar.value as { text: unknown }).text },
  property: {
    summary: TEXT,
    description: TEXT,
    comment: TEXT,
    location: TEXT,
    'x-wr-calname': TEXT,
    categories: { ...TEXT, multiValue: ',' },
  },
};

export function readProperty(line: string): Property | undefined {
  try {
    const [name, parameters, , ...values] = ICAL.parse.property(line, DESIGN) as [
      string,
      Property['parameters'],
      string,
      ...string[],
    ];
    return { name, parameters, values };
  } catch {
    return undefined;
  }
}

/** The tasks and the zones. */
export function componentsOf(text: string): Component[] {
  const lineAt = lineCounter(text);
  const found: Component[] = [];
  let open: Component | undefined;
  let tasks = 0;
  const starts = [...text.matchAll(/^(BEGIN|END):(VTODO|VTIMEZONE)[ \t]*$/gim)];
  for (const [index, { 1: edge = '', 2: name = '', index: position }] of starts.entries()) {
    if (edge.toUpperCase() === 'END') {
      if (open) open.closed = true;
      continue;
    }
    const body = text.slice(position, starts[index + 1]?.index).replace(/\n[ \t]/g, '');
    open = {
      name: name.toUpperCase(),
      line: lineAt(position),
      closed: false,
      lines: body.split(/\n+/).slice(1, -1),
    };
    found.push(open);
    if (open.name === 'VTODO' && !/^RECURRENCE-ID/im.test(body) && ++tasks > LIMITS.importTodos)
      throw tooMany();
  }
  return found;
}
