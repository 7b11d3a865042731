import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';
import { Dialog } from './dialog';
import { Notice } from './notice';
import { useSubmit } from './use-submit';

interface Props {
  title: string;
  action: 'save' | 'delete';
  run: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Stays open when `run` fails, with what was typed. */
export function Confirm({ title, action, run, onClose, children }: Props) {
  const t = useTranslations('common');
  const { pending, failure, onSubmit } = useSubmit(run, onClose);

  return (
    <Dialog title={title} onClose={onClose}>
      <form className="grid gap-4" onSubmit={onSubmit}>
        {children}
        {failure && <Notice tone="error">{failure}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button
            type="submit"
            aria-disabled={pending}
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
