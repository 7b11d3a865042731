import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { nowIn } from '../dates/now';
import { localeOf, wordDue } from '../dates/wording';
import { toOutcome } from '../sql/write';
import { getTodos } from '../todos/list';
import { parseTodo } from '../todos/parse';
import { newTodoSchema, type Todo, type TodoPatch } from '../todos/schema';
import { changeTodos } from '../todos/write';
import { type Answer, type Context, word } from './answer';
import type { CommandOf } from './command';
import { takeWhen, without } from './dates';
import { matchTitles } from './match';
import { GRAMMARS } from './read';
import { lastShown } from './receipts';

const CHOICES = 6;
const CRUD = { add: 'c', complete: 'u', move: 'u', delete: 'd' } as const;
const FROM_NOW = /^(?:in|within|after) (?!the )|(?:from now|later)$|^[过過]|[后後内內]$/i;

type Edit = CommandOf<'complete' | 'move' | 'delete'>;

async function save(
  kind: keyof typeof CRUD,
  context: Context,
  write: () => Promise<unknown>,
): Promise<Answer> {
  const { owner, turn, callId, request, signal } = context;
  const input = { crud: CRUD[kind], request };
  const change = await changeTodos(
    owner,
    () => {
      signal.throwIfAborted();
      return write();
    },
    { turn, call: { id: callId, tool: 'todo', input, sql: '' } },
  );
  const output = toOutcome('', change);
  const text = word(context, 'saved', { result: output.status === 'applied' ? kind : output.status });
  return { sure: true, call: { tool: 'todo', input, output }, text };
}

export async function add(
  { text, evidence }: CommandOf<'add'>,
  context: Context,
): Promise<Answer | undefined> {
  const { vague, elsewhere, compound, and: joined } = GRAMMARS[context.language];
  const { when, rest } = takeWhen(text, context);
  const { data: todo } = newTodoSchema.safeParse(parseTodo(text, context.owner));
  if (!without(rest, vague)) return { sure: false, text: word(context, 'addWhat') };
  if (!todo) return undefined;

  const spelledOut = /^[^:：]{2,8}[:：]/.test(context.request);
  const clear = evidence === 'named' || (!elsewhere.test(todo.title) && (evidence === 'verb' || when.date));
  const twoTimes = joined.test(rest) && takeWhen(rest, context).when.spans.length > 0;
  if (clear && (spelledOut || !(twoTimes || compound.test(text))))
    return save('add', context, () => db.insert(todos).values(todo));
  const choice = { label: todo.title, message: word(context, 'addCommand', { text }) };
  return { sure: false, text: word(context, twoTimes ? 'addApart' : 'addThis'), choices: [choice] };
}

/** The to-dos that might be meant. They are `certain` when the words leave no doubt that these are. */
async function meant(
  { text, evidence }: Edit,
  context: Context,
): Promise<{ found: Todo[]; certain: boolean }> {
  const { it, elsewhere } = GRAMMARS[context.language];
  const id = /^#(\d{1,9})$/.exec(text)?.[1];
  if (id || it.test(text)) {
    const ids = id ? [Number(id)] : await lastShown(context);
    return {
      found: await getTodos(context.owner, ids),
      certain: ids.length === 1 && (!!id || evidence !== 'hint'),
    };
  }
  const { same, wider, near } = await matchTitles(context.owner, text);
  // "Remove my reservation" may be about the reservation, and not about the to-do that mentions it.
  const ours = evidence === 'named' || !elsewhere.test(text);
  if (same.length > 0) return { found: same, certain: ours || evidence === 'verb' };
  if (wider.length > 0) return { found: wider, certain: ours && evidence !== 'hint' };
  return { found: near, certain: false };
}

/** A new day keeps the time, and a new time keeps the day. */
function newDue(words: string, context: Context): ((todo: Todo) => TodoPatch) | undefined {
  const { when, rest } = takeWhen(words, context);
  if (!(when.date || when.time) || when.repeat || without(rest, /\b(?:the|at|on)\b|[的去]/)) return undefined;
  // "In two hours" is a moment: it brings its own day, and is written on the clock that the to-do keeps.
  if (when.time && FROM_NOW.test(words))
    return ({ timeZone }) => {
      const there = timeZone
        ? takeWhen(words, { ...context, owner: { ...context.owner, timeZone } }).when
        : when;
      return { dueDate: there.date, dueTime: there.time, ...(when.timeZone && { timeZone: when.timeZone }) };
    };
  const namesDay = when.spans.some(({ kind }) => kind === 'date');
  const today = nowIn(context.owner.timeZone).toPlainDate().toString();
  return ({ dueDate }) => ({
    dueDate: (namesDay ? when.date : (dueDate ?? when.date)) ?? today,
    ...(when.time && { dueTime: when.time }),
    ...(when.timeZone && { timeZone: when.timeZone }),
  });
}

export async function edit(command: Edit, context: Context): Promise<Answer | undefined> {
  const { owner, language } = context;
  const when = command.kind === 'move' ? command.when : '';
  const patch = command.kind === 'move' ? newDue(when, context) : () => ({ done: true });
  if (!patch) return undefined;

  const { found, certain } = await meant(command, context);
  const [todo] = found;
  if (!todo) return command.evidence === 'hint' ? undefined : { sure: false, text: word(context, 'noMatch') };
  if (certain && found.length === 1) {
    const row = and(eq(todos.owner, owner.id), eq(todos.id, todo.id));
    return save(command.kind, context, () =>
      command.kind === 'delete' ? db.delete(todos).where(row) : db.update(todos).set(patch(todo)).where(row),
    );
  }
  const reader = {
    now: nowIn(owner.timeZone).epochMilliseconds,
    timeZone: owner.timeZone,
    locale: localeOf({ ...owner, language }),
  };
  const choices = found.slice(0, CHOICES).map((each) => ({
    label: each.title,
    detail: wordDue(each, reader),
    message: word(context, 'editCommand', { kind: command.kind, id: String(each.id), when }),
  }));
  return { sure: false, text: word(context, 'pick', { kind: command.kind }), choices };
}
