import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { api, fetchOk, refresh, useErrorText } from '../api';
import { writeDraft } from '../chat/draft';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Input } from '../ui/field';
import { Notice } from '../ui/notice';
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
      run={() => api('PATCH', `/api/sessions/${session.id}`, { title })}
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
  }
  return (
    <Confirm title={t('delete')} action="delete" run={remove} onClose={onClose}>
      <p className="text-sm wrap-anywhere text-muted">{t('deleteWarning', { title: session.title })}</p>
    </Confirm>
  );
}

interface ConfirmProps {
  title: string;
  action: 'save' | 'delete';
  run: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Stays open when `run` fails, with what was typed. */
function Confirm({ title, action, run, onClose, children }: ConfirmProps) {
  const t = useTranslations('common');
  const errorText = useErrorText();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function confirm() {
    setPending(true);
    try {
      await run();
      await refresh('/api/sessions');
      onClose();
    } catch (error) {
      setFailure(errorText(error));
      setPending(false);
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          void confirm();
        }}
      >
        {children}
        {failure && <Notice tone="error">{failure}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button
            type="submit"
            disabled={pending}
            variant={action === 'save' ? 'primary' : 'danger'}
            className="border"
          >
            {t(action)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
