import { clearDrafts } from '../chat/draft';

export const OWNER_KEY = 'errand:owner';

/** Drafts and pushes are kept by the browser, and so would pass to whoever signs in next. */
async function forgetOwner(): Promise<void> {
  clearDrafts();
  // Plain HTTP has no workers.
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) notification.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Records whose browser this is now; `null` is nobody's. A sign-in that only ran out keeps its drafts for the same user. */
export async function handDeviceTo(id: string | null): Promise<void> {
  try {
    const before = localStorage.getItem(OWNER_KEY);
    if (before === id) return;
    const forgetting = before === null ? undefined : forgetOwner();
    if (id) localStorage.setItem(OWNER_KEY, id);
    else localStorage.removeItem(OWNER_KEY);
    await forgetting;
  } catch {
    // Storage or push is switched off, and then holds nothing.
  }
}
