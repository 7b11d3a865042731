import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Language } from '@/messages/catalogue';
import { reminderTexts } from '@/messages/reminder-texts';
import { type Config, config } from '../config';
import { AppError, isAppError } from '../errors';
import { callService } from '../http/client';
import { isLoopback } from '../http/loopback';
import { agreedValue } from '../secrets';
import { translate } from '../translate';
import type { PushPayload } from './reminder';
import { checkEndpoint, type Subscription, unsubscribe } from './subscriptions';

/** How long the push service keeps a reminder for a device that is off. */
const KEEP_SECONDS = 12 * 3600;

export const vapidKeys = (): Promise<VapidKeys> => agreedValue('vapid', generateVAPIDKeys);

/** Push services insist on a contact, and Apple's refuses localhost. */
export function pushSender({ contact = '', publicUrl = '' }: Pick<Config, 'contact' | 'publicUrl'>): string {
  if (/^[^\s:/]+@\S+$/.test(contact)) return `mailto:${contact}`;
  const isUsable = (address: string) =>
    /^(https|mailto):/.test(address) && URL.canParse(address) && !isLoopback(new URL(address).hostname);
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
    vapidDetails: { subject: pushSender(config()), ...(await vapidKeys()) },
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
