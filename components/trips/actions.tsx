import { CalendarPlus, FileDown, ListPlus } from 'lucide-react';
import { toast } from 'sonner';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Trip } from '@/lib/travel/trip';
import { api, refresh } from '../api';
import { useUndoToast } from '../changes/undo-toast';
import { download } from '../download';
import { Action } from '../ui/action';

export function TripActions({ trip: { id, title } }: { trip: Trip }) {
  const t = useTranslations('trips');
  const offerUndo = useUndoToast();

  async function addTodos() {
    const { change } = await api<{ change: Change | null }>('POST', `/api/trips/${id}/todos`);
    if (change) offerUndo(t('todosAdded', { title }), change);
    else toast(t('todosThere'));
    await refresh('/api/todos', '/api/changes');
  }

  const save = (format: 'pdf' | 'ics') => download(`/api/trips/${id}/download?format=${format}`);

  return (
    <>
      <Action icon={ListPlus} label={t('addTodos')} run={addTodos} />
      <Action icon={FileDown} label={t('pdf')} run={() => save('pdf')} />
      <Action icon={CalendarPlus} label={t('ics')} run={() => save('ics')} />
    </>
  );
}
