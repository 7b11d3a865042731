import { CalendarPlus, FileDown, ListPlus, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Trip } from '@/lib/travel/trip';
import { api, fetchOk, refresh, useErrorText } from '../api';
import { useUndoToast } from '../changes/undo-toast';
import { Button } from '../ui/button';

const TIME_TO_SAVE_MS = 60_000;

export function TripActions({ trip: { id, title } }: { trip: Trip }) {
  const t = useTranslations('trips');
  const offerUndo = useUndoToast();

  async function addTodos() {
    const { change } = await api<{ change: Change | null }>('POST', `/api/trips/${id}/todos`);
    if (change) offerUndo(t('todosAdded', { title }), change);
    else toast(t('todosThere'));
    await refresh('/api/todos', '/api/changes');
  }

  // Fetched rather than linked, so that a failure is a message and not a broken file.
  async function download(format: 'pdf' | 'ics') {
    const response = await fetchOk(`/api/trips/${id}/download?format=${format}`);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: `${title}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
  }

  return (
    <>
      <Action icon={ListPlus} label={t('addTodos')} run={addTodos} />
      <Action icon={FileDown} label={t('pdf')} run={() => download('pdf')} />
      <Action icon={CalendarPlus} label={t('ics')} run={() => download('ics')} />
    </>
  );
}

function Action({ icon: Icon, label, run }: { icon: LucideIcon; label: string; run: () => Promise<void> }) {
  const errorText = useErrorText();
  const [pending, setPending] = useState(false);

  function start() {
    if (pending) return;
    setPending(true);
    run()
      .catch((error: unknown) => toast.error(errorText(error)))
      .finally(() => setPending(false));
  }

  return (
    <Button aria-disabled={pending} onClick={start}>
      {pending ? (
        <LoaderCircle size={16} className="animate-spin text-muted" />
      ) : (
        <Icon size={16} className="text-muted @max-sm:hidden" />
      )}
      {label}
    </Button>
  );
}
