import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { Button } from './button';
import { Notice } from './notice';
import { useElapsed } from './use-elapsed';

/** A shorter wait would only flash. */
const NOTICEABLE_MS = 400;

export function Loading() {
  const t = useTranslations('common');
  if (!useElapsed(NOTICEABLE_MS)) return null;
  return (
    <output className="flex items-center justify-center gap-2 p-4 text-sm text-muted">
      <LoaderCircle size={16} className="animate-spin" />
      {t('loading')}
    </output>
  );
}

/** Says that `data` is on its way, or why it is not. */
export function LoadState({ data, error, retry }: { data: unknown; error: unknown; retry: () => unknown }) {
  const t = useTranslations('common');
  const errorText = useErrorText();
  if (!error) return data ? null : <Loading />;
  return (
    <div className="p-2">
      <Notice tone="error" action={<Button onClick={() => void retry()}>{t('retry')}</Button>}>
        {errorText(error)}
      </Notice>
    </div>
  );
}
