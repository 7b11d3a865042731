import { word } from '../quick/answer';
import { type ParsedTodo, parseTodo } from '../todos/parse';
import { buttonFor } from './buttons';
import { priorityIn } from './filter';
import { type Ask, Doubt, type Guide, type Reply } from './guide';
import { isNamed } from './likeness';
import type { Request } from './requests';
import { literal } from './sql';
import { blanked, closedUp, hide, hiding, type Range, rangesOf, schedulesIn } from './text';
import { titlesIn } from './titles';
import { closing, line, quoted } from './wording';

type Row = Omit<ParsedTodo, 'chips'>;

const COLUMNS = {
  title: 'title',
  due_date: 'dueDate',
  due_time: 'dueTime',
  time_zone: 'timeZone',
  repeat: 'repeat',
  priority: 'priority',
  tags: 'tags',
} as const;

const MARKS = /(?<![\w/])[#＃](?!\d+\b)[^\s,，#]+|[!！](?:high|low|高|低)/;

/** The words that belong to each title: up to the last joining word or mark before the next. */
function sharesOf(text: string, titles: Range[], guide: Guide): Range[] {
  const cuts = titles.slice(1).map(({ start }, index) => {
    const from = titles[index]?.end ?? 0;
    const gap = text.slice(from, start);
    const joints = rangesOf(gap, guide.cues.clause);
    const joint = joints.findLast((range) => gap.slice(range.start, range.end).trim()) ?? joints[0];
    // With nothing between them, an English date follows its title and a Chinese one leads it.
    return joint ? from + joint.end : guide.language === 'zh' ? from : start;
  });
  return titles.map((_, index) => ({ start: cuts[index - 1] ?? 0, end: cuts[index] ?? text.length }));
}

async function rowsIn(message: string, ask: Ask, guide: Guide): Promise<Row[]> {
  const { cues, owner } = guide;
  const schedules = schedulesIn(message, guide);
  const fillers = [message, blanked(hide(message, schedules.flat()))].flatMap((words) =>
    rangesOf(words, cues.filler),
  );
  const text = hide(hiding(hiding(message, cues.putting), MARKS), [...schedules.flat(), ...fillers]);
  const titles = await titlesIn(text, { schedules, fillers }, ask, guide);
  if (titles.length === 0) throw new Doubt({ text: word(guide, 'addWhat') });

  const rows = sharesOf(text, titles, guide).map((share, index) => {
    const words = message.slice(share.start, share.end);
    const title = closedUp(text.slice(titles[index]?.start, titles[index]?.end));
    if (schedulesIn(words, guide).length > 1) {
      const choice = {
        label: parseTodo(words, owner).title,
        message: word(guide, 'addCommand', { text: words }),
      };
      throw new Doubt({ text: word(guide, 'addApart'), choices: [choice] });
    }
    const parsed = parseTodo(words, owner);
    const around = hide(message, titles).slice(share.start, share.end);
    return { ...parsed, title, words, priority: priorityIn(around, guide) ?? parsed.priority };
  });

  // "Tomorrow: milk, eggs" and "milk and eggs tomorrow" date both. Between two others, a date is its own item's.
  const first = Math.min(...schedules.flat().map(({ start }) => start));
  const leads = first < (titles[0]?.start ?? 0);
  const trails = schedules.length === 1 && first >= (titles.at(-1)?.end ?? 0);
  const common = leads ? rows[0] : trails ? rows.at(-1) : undefined;
  return rows.map((row) => {
    const hasDay = row.chips.some(({ kind }) => kind === 'date' || kind === 'repeat');
    const isApart = leads && cues.adds.test(row.words);
    if (!common || hasDay || isApart || (!row.dueTime && schedules.length > 1)) return row;
    return row.dueTime
      ? { ...row, dueDate: common.dueDate }
      : { ...common, title: row.title, priority: row.priority };
  });
}

function insert(rows: Row[]): string {
  const isSet = (value: Row[keyof Row], column: string) =>
    value?.length && !(column === 'priority' && value === 'normal');
  const used = Object.entries(COLUMNS).filter(([column, field]) =>
    rows.some((row) => isSet(row[field], column)),
  );
  const values = rows.map((row) => `(${used.map(([, field]) => literal(row[field])).join(', ')})`);
  return `INSERT INTO todos (${used.map(([column]) => column).join(', ')}) VALUES ${values.join(', ')}`;
}

export async function add(request: Request, guide: Guide): Promise<Reply> {
  const { text, matches, sure } = request;
  const call = await guide.call('todo', { crud: 'c', request: text }, async (ask) => {
    const rows = await rowsIn(text, ask, guide);
    const twin = matches.find(
      (match) =>
        !match.row.done &&
        isNamed(match) &&
        match.missing.length === 0 &&
        (match.extra.length === 0 || match.words > 2),
    )?.row;
    if (sure && (!twin || guide.cues.adds.test(text))) return insert(rows);

    const titles = rows.map(({ title }) => quoted(title)).join(', ');
    const choices = [
      { label: line(guide, 'addIt', { count: rows.length }), message: line(guide, 'addCommand', { text }) },
    ];
    if (!twin) throw new Doubt({ text: line(guide, 'confirm', { intent: 'add', title: titles }), choices });
    const move = rows[0]?.dueDate
      ? [{ ...buttonFor({ ...request, intent: 'move' }, [twin], guide), label: line(guide, 'moveIt') }]
      : [];
    throw new Doubt({
      text: line(guide, 'twin', { title: quoted(twin.title) }),
      choices: [...move, ...choices],
    });
  });
  return { call, text: closing(call, guide) };
}
