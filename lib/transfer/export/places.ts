/** Where each thing of an export goes: which are here already, and which ids the others get. */
import { createHash, randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { documents } from '@/db/schema/documents';
import type { sessions } from '@/db/schema/sessions';
import type { trips } from '@/db/schema/trips';

/** The same every time, so that a second import finds what the first one added. */
const standIn = (owner: string, id: string) =>
  createHash('sha256')
    .update(`${owner} ${id}`)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');

/** Returns the items that the owner lacks, and notes in `ids` the id here of every item. */
export async function missing<Item extends { id: string }>(
  owner: string,
  table: typeof sessions | typeof trips | typeof documents,
  items: Item[],
  ids: Map<string, string>,
): Promise<Item[]> {
  const choices = (id: string) => [id, standIn(owner, id)];
  const wanted = `{${items.flatMap(({ id }) => choices(id)).join()}}`;
  const taken = await db
    .select({ id: table.id, owner: table.owner })
    .from(table)
    .where(sql`${table.id} = ANY (${wanted}::text::uuid[])`);
  const holders = new Map(taken.map((row) => [row.id, row.owner]));
  return items.flatMap((item) => {
    if (ids.has(item.id)) return [];
    const own = choices(item.id).find((id) => holders.get(id) === owner);
    const id = own ?? choices(item.id).find((choice) => !holders.has(choice)) ?? randomUUID();
    ids.set(item.id, id);
    return own ? [] : [{ ...item, id }];
  });
}

export const withIds = (text: string, ids: Map<string, string>) =>
  text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, (id) => ids.get(id) ?? id);

/** To-dos and facts are numbered for each user, so they are known by `keyOf`. Gives each given row's number here. */
export function numbersHere<Row extends { id: number }>(
  given: Row[],
  here: Row[],
  keyOf: (row: Row) => string,
) {
  const unclaimed = new Map<string, number[]>();
  for (const row of here.toReversed()) {
    const alike = unclaimed.get(keyOf(row)) ?? [];
    alike.push(row.id);
    unclaimed.set(keyOf(row), alike);
  }
  return new Map(given.map((row) => [row.id, unclaimed.get(keyOf(row))?.pop()]));
}
