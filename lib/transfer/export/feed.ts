/** A calendar app cannot sign in, so its address is the secret. Only a hash of it is kept. */
import { and, eq, isNotNull, like, not, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { instanceSettings } from '@/db/schema/users';
import { AppError } from '../../errors';
import { digest, randomSecret } from '../../secrets';
import { loadOwner } from '../../settings/store';
import { everyTrip } from '../../travel/store';
import { eventsCalendar } from './calendar';
import { everyTodo } from './todos';

const PREFIX = 'calendar:';
const isFeedOf = (owner: string) => eq(instanceSettings.key, PREFIX + owner);

export const hasFeed = async (owner: string) =>
  (await db.select().from(instanceSettings).where(isFeedOf(owner))).length > 0;

/** Returns the feed's path. An earlier one stops working. */
export async function createFeed(owner: string): Promise<string> {
  const secret = randomSecret();
  const value = { hash: digest(secret) };
  await db
    .insert(instanceSettings)
    .values({ key: PREFIX + owner, value })
    .onConflictDoUpdate({ target: instanceSettings.key, set: { value } });
  return `/api/calendar/${secret}.ics`;
}

export async function revokeFeed(owner: string): Promise<void> {
  await db.delete(instanceSettings).where(isFeedOf(owner));
}

export async function readFeed(secret: string): Promise<string> {
  const { key, value } = instanceSettings;
  const [feed] = await db
    .select({ key })
    .from(instanceSettings)
    .where(and(like(key, `${PREFIX}%`), sql`${value} ->> 'hash' = ${digest(secret)}`));
  if (!feed) throw new AppError('not_found');
  const owner = await loadOwner(feed.key.slice(PREFIX.length));
  const dated = await everyTodo(owner, and(not(todos.done), isNotNull(todos.dueDate)));
  return eventsCalendar(dated, await everyTrip(owner.id), owner.timeZone);
}
