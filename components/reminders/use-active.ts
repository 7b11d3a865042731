import { useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import useSWR from 'swr';
import { useLocale, useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { wordMinutes } from '@/lib/dates/wording';
import type { Reminder } from '@/lib/reminders/reminder';
import { api, refresh, useErrorText } from '../api';
import { useUndoToast } from '../changes/undo-toast';
import { closeNotification } from './worker';

const NONE: Reminder[] = [];

const post = <Result>({ id }: Reminder, action: string, body = {}) =>
  api<Result>('POST', `/api/reminders/${id}/${action}`, body);

/** Tells the server, once, of each reminder that was shown. A tab in the background has shown nothing yet. */
function useReportSeen(reminders: Reminder[]) {
  const reported = useRef(new Set<string>());
  useEffect(() => {
    function report() {
      if (document.hidden) return;
      for (const reminder of reminders) {
        const { id, deliveries } = reminder;
        if (reported.current.has(id) || deliveries.some(({ channel }) => channel === 'page')) continue;
        reported.current.add(id);
        post(reminder, 'seen').then(
          () => refresh('/api/reminders?view=recent'),
          () => reported.current.delete(id),
        );
      }
    }
    report();
    document.addEventListener('visibilitychange', report);
    return () => document.removeEventListener('visibilitychange', report);
  }, [reminders]);
}

/** The reminders that wait for an answer. An answered one leaves at once, and comes back if the request fails. */
export function useActive() {
  const t = useTranslations();
  const locale = useLocale();
  const errorText = useErrorText();
  const offerUndo = useUndoToast();
  const items = useSWR<{ items: Reminder[] }>('/api/reminders?view=active').data?.items ?? NONE;
  const [leaving, setLeaving] = useState<string[]>([]);
  useReportSeen(items);

  async function answer(reminder: Reminder, request: () => Promise<unknown>) {
    setLeaving((ids) => [...ids, reminder.id]);
    try {
      await request();
      // A browser without notifications has none to close.
      closeNotification(reminder.id).catch(() => {});
    } catch (error) {
      toast.error(errorText(error));
    }
    await refresh('/api/reminders', '/api/todos', '/api/changes');
    setLeaving((ids) => ids.filter((id) => id !== reminder.id));
  }

  const answersTo = (reminder: Reminder) => ({
    onDone: () =>
      void answer(reminder, async () => {
        const { change } = await post<{ change: Change | null }>(reminder, 'done');
        if (change) offerUndo(t('todos.saved', { kind: 'completed', title: reminder.title }), change);
      }),
    onSnooze: (minutes: number) =>
      void answer(reminder, async () => {
        await post(reminder, 'snooze', { minutes });
        toast(t('reminders.snoozed', { duration: wordMinutes(minutes, locale) }));
      }),
    onDismiss: () => void answer(reminder, () => post(reminder, 'dismiss')),
  });

  return { reminders: items.filter(({ id }) => !leaving.includes(id)), answersTo };
}
