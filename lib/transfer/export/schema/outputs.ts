/** What each tool's card is drawn from. `satisfies` holds these to the types that the cards read. */
import { z } from 'zod';
import type { PassagesOutput, SavedOutput } from '../../../documents/document';
import { factSchema } from '../../../memory/facts';
import type { SearchOutput } from '../../../research/findings';
import { settingsSchema } from '../../../settings/schema';
import { todoPatchSchema } from '../../../todos/schema';
import type { TravelOutput } from '../../../travel/trip';
import type { WeatherOutput } from '../../../weather/report';
import { searchLinks, tripSchema } from './trip';
import { address, day, moment, place, problem, reading, time, uuid, words } from './values';

const numbered = { id: z.int32(), createdAt: moment };
export const todoRow = todoPatchSchema.required().extend({ ...numbered, completedAt: moment.nullable() });
export const factRow = factSchema.extend(numbered);

const is = <const Status extends string[]>(...status: Status) => z.object({ status: z.enum(status) });

function outcome<Row extends z.ZodType>(relation: string, row: Row) {
  const change = z.object({
    id: uuid,
    relation: z.literal(relation),
    status: z.enum(['applied', 'pending', 'undone', 'declined']),
    rowCount: z.int(),
    rows: z.array(z.object({ before: row.nullable(), after: row.nullable() })),
    skipped: z.int(),
    expired: z.boolean(),
    createdAt: moment,
  });
  const sql = words;
  return z.discriminatedUnion('status', [
    is('read').extend({
      sql,
      rows: z.array(z.record(words, z.unknown())),
      items: z.array(row).optional(),
      more: z.boolean(),
    }),
    is('applied', 'pending').extend({ sql, changeId: uuid, change }),
    is('unchanged').extend({ sql }),
    is('failed').extend({ sql, error: words }),
  ]);
}

const sky = { time, code: reading, isDay: z.boolean(), temperature: reading };
const forecastDay = z.object({
  date: day,
  code: reading,
  high: reading,
  low: reading,
  rainChance: reading,
  precipitation: reading,
  wind: reading,
  uvIndex: reading,
  sunrise: time.nullable(),
  sunset: time.nullable(),
  hours: z.array(z.object({ ...sky, rainChance: reading })),
});
const weather = z.discriminatedUnion('status', [
  is('ok').extend({
    place,
    units: settingsSchema.shape.units,
    today: day,
    now: z.object({ ...sky, date: day, feelsLike: reading, humidity: reading, wind: reading }).nullable(),
    air: z
      .object({
        scale: z.enum(['us', 'european']),
        index: z.number(),
        band: z.literal([0, 1, 2, 3, 4, 5]),
        pm25: reading,
      })
      .nullable(),
    asked: z.object({ first: day, last: day, cutShort: z.boolean() }),
    days: z.array(forecastDay).min(1),
  }),
  is('unanswerable', 'failed').extend({ error: problem }),
]) satisfies z.ZodType<WeatherOutput>;

const travel = z.discriminatedUnion('status', [
  is('planning').extend({
    progress: z.partialRecord(
      z.enum(['places', ...tripSchema.shape.gathered.keyof().options, 'schedule']),
      z.enum(['running', 'done', 'failed']),
    ),
  }),
  is('planned', 'revised').extend({ trip: tripSchema }),
  is('unanswerable').extend({ error: problem }),
  is('failed').extend({ error: problem, links: searchLinks }),
]) satisfies z.ZodType<TravelOutput>;

const outside = z.literal(true);
const search = z.discriminatedUnion('status', [
  is('found').extend({
    outside,
    sources: z.array(z.object({ title: words, url: address, text: words })),
    pictures: z.array(address),
  }),
  is('empty'),
  is('failed').extend({ error: problem }),
]) satisfies z.ZodType<SearchOutput>;

const passage = z.object({ index: z.int(), page: reading, text: words, documentId: uuid, name: words });
const passages = z.discriminatedUnion('status', [
  is('found').extend({
    outside,
    passages: z.array(passage),
    opening: z.literal(true).optional(),
    next: z.int().optional(),
  }),
  is('none').extend({ passages: z.tuple([]), names: z.array(words) }),
]) satisfies z.ZodType<PassagesOutput>;

const kind = z.enum(['markdown', 'text', 'pdf', 'picture']);
const saved = z.discriminatedUnion('status', [
  is('saved').extend({
    document: z.object({ id: uuid, name: words, kind, mediaType: words, size: z.int(), createdAt: moment }),
  }),
  is('failed').extend({ error: words }),
]) satisfies z.ZodType<SavedOutput>;

export const plannedStep = z.object({ key: words, task: words, needs: z.array(words).optional() });
const step = plannedStep.extend({
  state: z.enum(['waiting', 'running', 'done', 'failed', 'skipped']),
  agent: words.optional(),
  result: words.optional(),
});

const todos = outcome('todos', todoRow);

/** By the type of the message's part. */
export const OUTPUTS = {
  'tool-todo': todos,
  'tool-trip_todos': todos,
  'tool-memory': outcome('facts', factRow),
  'tool-weather': weather,
  'tool-travel': travel,
  'tool-wikipedia': search,
  'tool-web_search': search,
  'tool-documents': passages,
  'tool-read_document': passages,
  'tool-write_document': saved,
  'tool-make_pdf': saved,
  'tool-delegate': z.union([is('handed'), is('finished', 'stopped', 'failed').extend({ text: words })]),
  'tool-hand_back': is('handed'),
  'tool-give_up': is('stopped'),
  'tool-plan': is('running', 'stopped', 'finished').extend({ steps: z.array(step) }),
};

export type Card = {
  [Type in keyof typeof OUTPUTS]: { type: Type; output: z.infer<(typeof OUTPUTS)[Type]> };
}[keyof typeof OUTPUTS];
