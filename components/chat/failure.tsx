import { useTranslations } from 'use-intl';
import { useIsAdmin } from '../providers';
import { useOverlay } from '../shell/overlay';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

export function Failure({
  code = '',
  message,
  onRetry,
}: {
  code?: string;
  message: string;
  onRetry: () => unknown;
}) {
  const t = useTranslations();
  const show = useOverlay();
  const admin = useIsAdmin();
  const actions = (
    <>
      {admin && (code === 'no_model' || code.startsWith('model_')) && (
        <Button onClick={() => show('model-settings')}>{t('chat.modelSettings')}</Button>
      )}
      <Button onClick={() => onRetry()}>{t('common.retry')}</Button>
    </>
  );
  return (
    <Notice tone="error" action={actions}>
      {message}
    </Notice>
  );
}
