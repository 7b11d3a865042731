import type { Language } from '@/messages/catalogue';
import { api } from '../api';
import { startWorker } from './worker';

/** Why this browser cannot receive pushes, as the key of the message that says what to do. */
export function pushObstacle() {
  if (!isSecureContext) return 'pushInsecure';
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) return null;
  // Safari on iOS has `standalone`, and offers push only where it is true.
  return 'standalone' in navigator && !navigator.standalone ? 'pushHomeScreen' : 'pushUnsupported';
}

const serverKey = async () => (await api<{ publicKey: string }>('GET', '/api/push')).publicKey;

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer());
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

async function subscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Whether pushes reach this device. The server is told again, in case it has dropped the subscription. */
export async function confirmPush(): Promise<boolean> {
  const current = await subscription();
  if (!current || keyOf(current) !== (await serverKey())) return false;
  await api('PUT', '/api/push', current);
  return true;
}

/** Rejects when Errand's server fails, and answers with a message's key when the browser does. */
export async function turnPushOn(language: Language) {
  // First of all: Safari asks only while the click is fresh.
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') return permission === 'denied' ? 'pushDenied' : 'pushUnanswered';

  const applicationServerKey = await serverKey();
  let created: PushSubscription;
  try {
    const { pushManager } = await startWorker(language);
    // One made with another key would be in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    created = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch {
    return 'pushFailed';
  }
  await api('PUT', '/api/push', created).catch(async (error: unknown) => {
    await created.unsubscribe();
    throw error;
  });
}

export async function turnPushOff(): Promise<undefined> {
  const current = await subscription();
  if (!current) return;
  await api('DELETE', '/api/push', { endpoint: current.endpoint });
  await current.unsubscribe();
}
