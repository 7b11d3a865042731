import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { Button } from './button';
import { Dialog } from './dialog';
import { Notice } from './notice';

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
  const errorText = useErrorText();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function confirm() {
    setPending(true);
    try {
      await run();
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
