import { reminderTexts } from '@/messages/reminder-texts';
import { config } from '../config';
import { callService } from '../http/client';
import { originOf } from '../http/origin';
import type { Owner } from '../settings/schema';
import { clip } from '../text/clip';
import { translate } from '../translate';
import { sendPush } from './push';
import type { Delivery, PushPayload } from './reminder';
import type { ReminderRow } from './store';
import { subscriptionsOf } from './subscriptions';

export interface Recipient {
  /** Its key in a reminder's `deliveries`. */
  key: string;
  channel: Delivery['channel'];
  send: () => Promise<void>;
}

/** Clipped so that any text, encrypted, fits the 4,096 bytes that both channels allow. */
function toPayload({ id, kind, title, body, late }: ReminderRow, { language }: Owner): PushPayload {
  const actions = kind === 'todo' ? (['done', 'snooze'] as const) : [];
  return {
    id,
    kind,
    title: clip(title, 120),
    body: clip(late ? translate(reminderTexts.late, language, { body }) : body, 500),
    actions: actions.map((action) => ({ action, title: translate(reminderTexts[action], language) })),
  };
}

/** As JSON to the root, because a header cannot hold a Chinese title. */
async function sendNtfy(topic: string, { title, body }: PushPayload): Promise<void> {
  const { publicUrl } = config();
  return callService(
    {
      service: 'ntfy',
      url: `${originOf('NTFY', 'ntfy')}/`,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ topic, title, message: body || title, click: publicUrl }),
    },
    () => {},
  );
}

/** Each of the owner's browsers, and ntfy. An open page is not among them: it fetches its reminders. */
export async function recipientsOf(owner: Owner, reminder: ReminderRow): Promise<Recipient[]> {
  const { ntfyTopic, language } = owner;
  const payload = toPayload(reminder, owner);
  const recipients = (await subscriptionsOf(owner.id)).map((browser): Recipient => ({
    key: browser.id,
    channel: 'push',
    send: () => sendPush(browser, payload, language),
  }));
  if (ntfyTopic) recipients.push({ key: 'ntfy', channel: 'ntfy', send: () => sendNtfy(ntfyTopic, payload) });
  return recipients;
}
