import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

export function LoadFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  const t = useTranslations('common');
  const errorText = useErrorText();
  if (!error) return null;
  return (
    <div className="p-2">
      <Notice tone="error" action={<Button onClick={() => void retry()}>{t('retry')}</Button>}>
        {errorText(error)}
      </Notice>
    </div>
  );
}
