import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { useIsAdmin } from '../providers';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { EnvironmentConnection } from './environment-connection';
import { ModelForm } from './model-form';
import { useModelStatus } from './use-model-status';

export function ModelSection({ onClose }: { onClose: () => void }) {
  const t = useTranslations('accounts');
  return useIsAdmin() ? <Connection onClose={onClose} /> : <Notice tone="info">{t('modelIsAdmins')}</Notice>;
}

function Connection({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const errorText = useErrorText();
  const { data, error, mutate } = useModelStatus();

  if (!data) {
    const retry = <Button onClick={() => void mutate()}>{t('common.retry')}</Button>;
    return error ? (
      <Notice tone="error" action={retry}>
        {errorText(error)}
      </Notice>
    ) : (
      <p className="text-sm text-muted">{t('common.loading')}</p>
    );
  }
  const { connection, overrides } = data;
  if (connection?.source === 'environment') return <EnvironmentConnection connection={connection} />;
  return (
    <div className="grid gap-4">
      {overrides.length > 0 && (
        <Notice tone="info">{t('models.overrides', { names: overrides.join(', ') })}</Notice>
      )}
      {connection?.key === 'unreadable' && <Notice tone="warning">{t('models.keyUnreadable')}</Notice>}
      <ModelForm saved={connection} onClose={onClose} />
    </div>
  );
}
