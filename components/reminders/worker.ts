import type { Language } from '@/messages/catalogue';

/** Registering again at another address changes the worker's language, and keeps its subscription. */
export async function startWorker(language: Language): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`/sw.js?language=${language}`);
  return navigator.serviceWorker.ready;
}

/** A reminder that was dealt with in the page need not wait in the system's tray too. */
export async function closeNotification(tag: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications({ tag })) ?? []) notification.close();
}
