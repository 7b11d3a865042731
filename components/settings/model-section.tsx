import { useTranslations } from 'use-intl';
import { useIsAdmin, useSettings } from '../providers';
import { LoadState } from '../ui/load-state';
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
  const { quickCommands } = useSettings();
  const { data, error, mutate } = useModelStatus();

  if (!data) return <LoadState data={data} error={error} retry={mutate} />;
  const { connection, overrides } = data;
  if (connection?.source === 'environment') return <EnvironmentConnection connection={connection} />;
  return (
    <div className="grid gap-4">
      {overrides.length > 0 && (
        <Notice tone="info">{t('models.overrides', { names: overrides.join(', ') })}</Notice>
      )}
      {connection?.key === 'unreadable' && <Notice tone="warning">{t('models.keyUnreadable')}</Notice>}
      <ModelForm saved={connection} onClose={onClose} />
      {connection && !quickCommands && <p className="text-xs text-muted">{t('models.ifSlow')}</p>}
    </div>
  );
}
