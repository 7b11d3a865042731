import { ECDH } from 'node:crypto';
import { and, desc, eq, notInArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db } from '@/db/client';
import { pushSubscriptions } from '@/db/schema/reminders';
import { config } from '../config';
import { AppError } from '../errors';
import { isLoopback } from '../http/loopback';

const MOST_BROWSERS = 20;

function isPublicKey(key: string): boolean {
  try {
    const bytes = Buffer.from(key, 'base64url');
    return bytes.length === 65 && Boolean(ECDH.convertKey(bytes, 'prime256v1'));
  } catch {
    return false;
  }
}

const base64url = z
  .string()
  .regex(/^[\w-]{1,100}={0,2}$/)
  .transform((key) => key.replaceAll('=', ''));

export const subscriptionSchema = z.object({
  endpoint: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .regex(/^[!-~]+$/),
  keys: z.object({
    p256dh: base64url.refine(isPublicKey, 'use a P-256 public key'),
    auth: base64url.refine((key) => Buffer.from(key, 'base64url').length === 16, 'use 16 bytes'),
  }),
});

export type Subscription = typeof pushSubscriptions.$inferSelect;

/** Push services have public names, so every IP address is refused along with the names of private networks. */
export function checkEndpoint(endpoint: string): void {
  const { protocol, hostname } = new URL(endpoint);
  if (config().offline && isLoopback(hostname)) return;
  const isPublic =
    /\.[a-z][a-z\d-]+$/.test(hostname) &&
    !/\.(localhost|local|localdomain|internal|lan|home|corp|arpa)$/.test(hostname);
  if (protocol !== 'https:' || !isPublic) throw new AppError('push_address_refused');
}

const ownedBy = (owner: string) => eq(pushSubscriptions.owner, owner);

export const subscriptionsOf = (owner: string): Promise<Subscription[]> =>
  db.select().from(pushSubscriptions).where(ownedBy(owner));

/** A browser belongs to whoever subscribed in it last. */
export async function subscribe(
  owner: string,
  { endpoint, keys }: z.infer<typeof subscriptionSchema>,
): Promise<void> {
  checkEndpoint(endpoint);
  await db
    .insert(pushSubscriptions)
    .values({ owner, endpoint, keys })
    .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: { owner, keys, savedAt: sql`now()` } });
  const newest = db
    .select({ id: pushSubscriptions.id })
    .from(pushSubscriptions)
    .where(ownedBy(owner))
    .orderBy(desc(pushSubscriptions.savedAt))
    .limit(MOST_BROWSERS);
  await db.delete(pushSubscriptions).where(and(ownedBy(owner), notInArray(pushSubscriptions.id, newest)));
}

export async function unsubscribe(owner: string, endpoint: string): Promise<void> {
  await db.delete(pushSubscriptions).where(and(ownedBy(owner), eq(pushSubscriptions.endpoint, endpoint)));
}
