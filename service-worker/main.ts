/** Shows pushed reminders, and acts on them with the page closed. It has no fetch handler, so it caches nothing. */
import type { PushPayload } from '../lib/reminders/reminder';
import { common } from '../messages/common';

declare const self: ServiceWorkerGlobalScope;

// A worker has no page to ask, so the page that registers it puts the user's language in its address.
const language = new URLSearchParams(self.location.search).get('language') === 'zh' ? 'zh' : 'en';

function show(reminder: PushPayload, failure?: string): Promise<void> {
  const options = {
    body: failure ?? reminder.body,
    // A push that is sent again replaces the first, and the page can find it to close it.
    tag: reminder.id,
    icon: '/icons/192.png',
    badge: '/icons/badge.png',
    actions: reminder.actions,
    requireInteraction: reminder.actions.length > 0,
    data: reminder,
  };
  return self.registration.showNotification(reminder.title, options);
}

const send = (method: string, url: string, body: unknown) =>
  fetch(url, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

/** On failure the reminder comes back with the reason and its buttons, to be tried again. */
async function act(reminder: PushPayload, action: string): Promise<void> {
  try {
    const response = await send('POST', `/api/reminders/${reminder.id}/${action}`, {});
    if (response.ok) return;
    const { error } = (await response.json()) as { error: { message: string } };
    await show(reminder, error.message);
  } catch {
    await show(reminder, common.unreachable[language]);
  }
}

async function openErrand(): Promise<void> {
  const [open] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (open ? open.focus() : self.clients.openWindow('/'));
}

async function resubscribe({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const renewed =
    newSubscription ??
    (oldSubscription && (await self.registration.pushManager.subscribe(oldSubscription.options)));
  if (renewed) await send('PUT', '/api/push', renewed);
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(event.action ? act(event.notification.data as PushPayload, event.action) : openErrand());
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe(event)));
