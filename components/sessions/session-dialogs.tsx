import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { api, fetchOk, refresh } from '../api';
import { writeDraft } from '../chat/draft';
import { Confirm } from '../ui/confirm';
import { Input } from '../ui/field';
import { replaceSession, useSessionId } from './address';
import type { Session } from './session-pages';

interface Props {
  session: Session;
  onClose: () => void;
}

export function RenameDialog({ session, onClose }: Props) {
  const t = useTranslations('sessions');
  const [title, setTitle] = useState(session.title);
  return (
    <Confirm
      title={t('rename')}
      action="save"
      run={() => api('PATCH', `/api/sessions/${session.id}`, { title }).then(() => refresh('/api/sessions'))}
      onClose={onClose}
    >
      <Input
        data-autofocus
        required
        aria-label={t('name')}
        value={title}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTitle(event.target.value)}
      />
    </Confirm>
  );
}

export function DeleteDialog({ session, onClose }: Props) {
  const t = useTranslations('sessions');
  const currentId = useSessionId();
  async function remove() {
    await fetchOk(`/api/sessions/${session.id}`, { method: 'DELETE' });
    writeDraft(session.id, '');
    if (currentId === session.id) replaceSession(null);
    await refresh('/api/sessions');
  }
  return (
    <Confirm title={t('delete')} action="delete" run={remove} onClose={onClose}>
      <p className="text-sm wrap-anywhere text-muted">{t('deleteWarning', { title: session.title })}</p>
    </Confirm>
  );
}
