import { clsx } from 'clsx';
import { Download, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { download } from '../download';
import { toastError } from '../shell/toast-error';
import { IconButton } from '../ui/button';
import { DeleteDialog, RenameDialog } from './session-dialogs';
import { SessionLink } from './session-link';
import type { Session } from './session-pages';

export function SessionRow({ session, current }: { session: Session; current: boolean }) {
  const t = useTranslations('sessions');
  const tTransfer = useTranslations('transfer');
  const errorText = useErrorText();
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const close = () => setDialog(null);

  useEffect(() => {
    if (!current) return;
    document.title = `${session.title} · Errand`;
    return () => {
      document.title = 'Errand';
    };
  }, [current, session.title]);

  return (
    <>
      <div
        className={clsx(
          'group flex items-center rounded-lg text-sm hover:bg-hover',
          current && 'bg-hover font-medium',
        )}
      >
        <SessionLink
          sessionId={session.id}
          title={session.title}
          aria-current={current ? 'page' : undefined}
          className="min-w-0 grow truncate rounded-lg px-2.5 leading-9 -outline-offset-2! pointer-coarse:leading-11"
        >
          {session.title}
        </SessionLink>
        {/* A finger cannot hover, so on a touch screen the open session shows them. */}
        <div
          className={clsx(
            'flex w-0 shrink-0 overflow-hidden group-hover:w-auto group-has-focus-visible:w-auto focus-within:w-auto',
            current && 'pointer-coarse:w-auto',
          )}
        >
          <IconButton
            icon={Pencil}
            label={t('rename')}
            className="-outline-offset-2!"
            onClick={() => setDialog('rename')}
          />
          <IconButton
            icon={Download}
            label={tTransfer('exportChat')}
            className="-outline-offset-2!"
            onClick={() =>
              void download(`/api/sessions/${session.id}/export`).catch((error: unknown) =>
                toastError(errorText(error)),
              )
            }
          />
          <IconButton
            icon={Trash2}
            label={t('delete')}
            className="-outline-offset-2!"
            onClick={() => setDialog('delete')}
          />
        </div>
      </div>
      {dialog === 'rename' && <RenameDialog session={session} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog session={session} onClose={close} />}
    </>
  );
}
