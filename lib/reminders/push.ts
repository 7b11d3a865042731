import { eq } from 'drizzle-orm';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { db } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import type { Language } from '@/messages/catalogue';
import { reminderTexts } from '@/messages/reminder-texts';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { callService } from '../http/client';
import { isLoopback } from '../http/loopback';
import { translate } from '../translate';
import type { PushPayload } from './reminder';
import { checkEndpoint, type Subscription, unsubscribe } from './subscriptions';

/** How long the push service keeps a reminder for a device that is off. */
const KEEP_SECONDS = 12 * 3600;

/** Made on first use. If two processes make a pair at once, both use the one that was stored. */
export async function vapidKeys(): Promise<VapidKeys> {
  const [stored] = await db.select().from(instanceSettings).where(eq(instanceSettings.key, 'vapid'));
  if (stored) return stored.value as VapidKeys;
  await db
    .insert(instanceSettings)
    .values({ key: 'vapid', value: generateVAPIDKeys() })
    .onConflictDoNothing();
  return vapidKeys();
}

/** Push services insist on a contact, and Apple's refuses localhost. */
function subject(): string {
  const { contact = '', publicUrl = '' } = config();
  if (/^[^\s:/]+@\S+$/.test(contact)) return `mailto:${contact}`;
  const isUsable = (address: string) => /^(https|mailto):/.test(address) && URL.canParse(address);
  return [contact, publicUrl].find(isUsable) ?? 'mailto:errand@example.com';
}

export async function sendPush(
  subscription: Subscription,
  payload: PushPayload,
  language: Language,
): Promise<void> {
  const { owner, endpoint } = subscription;
  checkEndpoint(endpoint);
  const request = generateRequestDetails(subscription, JSON.stringify(payload), {
    vapidDetails: { subject: subject(), ...(await vapidKeys()) },
    TTL: KEEP_SECONDS,
    urgency: 'high',
    // A retry replaces a copy that the service still holds.
    topic: payload.id.replaceAll('-', ''),
  });
  const service = translate(reminderTexts.pushService, language);
  // A public name may still resolve to a private address. `checkEndpoint` passes loopback only when offline.
  const publicOnly = !isLoopback(new URL(endpoint).hostname);
  try {
    await callService(
      { service, url: endpoint, headers: request.headers, body: new Uint8Array(request.body), publicOnly },
      () => {},
    );
  } catch (cause) {
    if (!isAppError(cause) || ![404, 410].includes(Number(cause.values.status))) throw cause;
    await unsubscribe(owner, endpoint);
    throw new AppError('push_expired', {}, { cause });
  }
}
