import { and, eq, lt, not } from 'drizzle-orm';
import { asOwner, db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { reminderTexts } from '@/messages/reminder-texts';
import { weather } from '@/messages/weather';
import { clock } from '../clock';
import { nowIn } from '../dates/now';
import { type Due, localeOf, wordDue } from '../dates/wording';
import type { Owner } from '../settings/schema';
import { clip } from '../text/clip';
import { getTodos, selectTodos } from '../todos/list';
import { translate } from '../translate';
import { conditionOf, UNITS } from '../weather/conditions';
import { getWeather } from '../weather/weather';
import type { Reminder } from './reminder';

type Words = Pick<Reminder, 'title' | 'body'>;

const DIGEST_TODOS = 6;
/** The digest goes out on time without the weather, rather than late with it. */
const WEATHER_MS = 3500;

function when(todo: Due, { language, locale, timeZone }: Owner): string {
  const now = clock.now().getTime();
  return wordDue(todo, { now, timeZone, locale: localeOf({ language, locale }) });
}

async function weatherLine(owner: Owner): Promise<string | undefined> {
  const report = await getWeather(owner, {}, AbortSignal.timeout(WEATHER_MS)).catch(() => undefined);
  if (report?.status !== 'ok') return undefined;
  const day = report.days.find(({ date }) => date === report.today);
  if (!day || day.low === null || day.high === null) return undefined;
  return translate(reminderTexts.digestWeather, owner.language, {
    place: report.place.name,
    condition: translate(weather[conditionOf(day.code)], owner.language),
    low: Math.round(day.low),
    high: Math.round(day.high),
    unit: UNITS[report.units].temperature,
  });
}

async function digest(owner: Owner): Promise<Words> {
  const tomorrow = new Date(nowIn(owner.timeZone).add({ days: 1 }).startOfDay().epochMilliseconds);
  const forToday = and(eq(todos.owner, owner.id), not(todos.done), lt(todos.dueAt, tomorrow));
  const [count, first, forecast] = await Promise.all([
    asOwner(owner, () => db.$count(todos, forToday)),
    selectTodos(owner, forToday, DIGEST_TODOS),
    weatherLine(owner),
  ]);
  const more = count - first.length;
  const lines = [
    forecast,
    ...first.map(({ todo }) => `• ${clip(todo.title.replace(/\s+/g, ' '), 45)} · ${when(todo, owner)}`),
    more > 0 && translate(reminderTexts.digestMore, owner.language, { count: more }),
  ];
  return {
    title: translate(reminderTexts.digestTitle, owner.language, { count }),
    body: lines.filter(Boolean).join('\n'),
  };
}

/** Worded as it goes out, so that it has the latest title. Undefined when its to-do has just gone. */
export async function compose(
  owner: Owner,
  { kind, todoId }: Pick<Reminder, 'kind' | 'todoId'>,
): Promise<Words | undefined> {
  if (kind === 'digest') return digest(owner);
  if (todoId === null) {
    const { testTitle, testBody } = reminderTexts;
    return { title: translate(testTitle, owner.language), body: translate(testBody, owner.language) };
  }
  const [todo] = await getTodos(owner, [todoId]);
  return todo && { title: todo.title, body: when(todo, owner) };
}
