/** How one channel fared. `error` is in the owner's language. */
export interface Delivery {
  channel: 'page' | 'push' | 'ntfy';
  status: 'sent' | 'retrying' | 'failed';
  error?: string;
}

export interface Reminder {
  id: string;
  kind: 'todo' | 'digest' | 'test';
  todoId: number | null;
  title: string;
  body: string;
  /** When it was meant to go out. */
  at: string;
  /** Errand was not running at that time. */
  late: boolean;
  deliveries: Delivery[];
}

/** What the service worker is sent. */
export interface PushPayload extends Pick<Reminder, 'id' | 'kind' | 'title' | 'body'> {
  actions: { action: 'done' | 'snooze'; title: string }[];
}
