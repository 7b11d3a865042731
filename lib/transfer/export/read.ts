/** From a JSON export, which anyone may have edited, to things that are safe to store. */
import { z } from 'zod';
import { transferTexts } from '@/messages/transfer-texts';
import { checkRepeat } from '../../dates/repeat';
import { toName } from '../../documents/name';
import { AppError } from '../../errors';
import type { StoredMessage } from '../../sessions/stored-message';
import { type Owner, settingsSchema } from '../../settings/schema';
import { storableStrings } from '../../text/storable';
import { translate } from '../../translate';
import type { LineNote } from '../import-report';
import { messageSchema, partSchema } from './schema/message';
import { factRow, todoRow } from './schema/outputs';
import { tripSchema } from './schema/trip';
import { moment, uuid, words } from './schema/values';

export const VERSION = 1;

/** Whoever knows the ntfy topic can read the reminders, so it never travels. */
export const portableSettings = z.object(settingsSchema.omit({ ntfyTopic: true }).shape).partial();

const list = z.array(z.unknown()).default([]);
const fileSchema = z.object({
  format: z.literal('errand'),
  version: z.literal(VERSION),
  settings: portableSettings.default({}),
  todos: list,
  facts: list,
  sessions: list,
  trips: list,
  documents: list,
});

const storedTodo = z.preprocess((todo) => JSON.parse(JSON.stringify(todo, storableStrings)), todoRow);
const sessionSchema = z.object({
  id: uuid,
  title: words.min(1).max(1000),
  speaker: words.nullable(),
  createdAt: moment,
  updatedAt: moment,
  messages: z.array(messageSchema),
});
const plannedTrip = tripSchema.extend({ sessionId: uuid.nullable() });
const documentSchema = z.object({
  id: uuid,
  name: words.transform(toName),
  createdAt: moment,
  base64: words.refine((text) => !/[^\w+/=]/.test(text)),
});

export function readExport({ language }: Owner, json: unknown) {
  const { version } = Object(json) as { version?: unknown };
  if (typeof version === 'number' && version > VERSION) throw new AppError('export_too_new', { version });
  const fieldOf = ({ issues }: z.ZodError) => issues[0]?.path.join('.') ?? '';
  const { data: file, error } = fileSchema.safeParse(json);
  if (error) throw new AppError('export_damaged', { field: fieldOf(error) });

  const skipped: LineNote[] = [];
  const warnings: LineNote[] = [];
  const note = (key: keyof typeof transferTexts, values: Record<string, string>): LineNote => ({
    line: 0,
    reason: translate(transferTexts[key], language, values),
  });

  const each = <Item>(
    name: 'todos' | 'facts' | 'sessions' | 'trips' | 'documents',
    schema: z.ZodType<Item>,
  ) =>
    file[name].flatMap((given, index) => {
      const item = schema.safeParse(given);
      if (item.success) return [item.data];
      skipped.push(note('damagedEntry', { entry: `${name}[${index}]`, field: fieldOf(item.error) }));
      return [];
    });

  const todos = each('todos', storedTodo).map((todo) => {
    const start = todo.repeatStart ?? todo.dueDate;
    try {
      if (todo.repeat) checkRepeat(todo.repeat, start ?? todo.createdAt.slice(0, 10));
      return todo;
    } catch {
      warnings.push(note('damagedRepeat', { title: todo.title }));
      return { ...todo, repeat: null, repeatStart: null };
    }
  });
  const facts = each('facts', factRow);
  const sessions = each('sessions', sessionSchema).map((session) => ({
    ...session,
    messages: session.messages.map((message) => {
      const parts = message.parts.flatMap((part) => partSchema.safeParse(part).data ?? []);
      if (parts.length < message.parts.length) warnings.push(note('damagedCard', { title: session.title }));
      return { ...message, parts: parts as StoredMessage['parts'] };
    }),
  }));
  const trips = each('trips', plannedTrip);
  const documents = each('documents', documentSchema);
  return { settings: file.settings, todos, facts, sessions, trips, documents, skipped, warnings };
}

export type Export = ReturnType<typeof readExport>;
