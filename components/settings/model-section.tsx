import { useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { ModelStatus } from '@/lib/models/schema';
import { BuiltInSettings } from '../built-in/built-in-settings';
import { Badge } from '../built-in/model-row';
import { useIsAdmin, useSettings } from '../providers';
import { LoadState } from '../ui/load-state';
import { Notice } from '../ui/notice';
import { EnvironmentConnection } from './environment-connection';
import { ModelForm } from './model-form';
import { useModelStatus } from './use-model-status';

interface Props {
  onClose: () => void;
  /** It was opened to connect a server, whose form may lie below the fold. */
  toConnect?: boolean;
}

export function ModelSection(props: Props) {
  const t = useTranslations('accounts');
  return useIsAdmin() ? <Models {...props} /> : <Notice tone="info">{t('modelIsAdmins')}</Notice>;
}

function Models(props: Props) {
  const { data, error, mutate } = useModelStatus();
  if (!data) return <LoadState data={data} error={error} retry={mutate} />;
  const namesFile = data.builtIn.inUse?.id === null;
  return (
    <div className="grid gap-6">
      <BuiltInSettings status={data} />
      {!namesFile && <Connection status={data} {...props} />}
    </div>
  );
}

function Connection({ status, onClose, toConnect }: Props & { status: ModelStatus }) {
  const t = useTranslations();
  const { quickCommands } = useSettings();
  const { connected, connection, overrides, builtIn } = status;
  const form = useRef<HTMLDivElement>(null);
  // Not in a ref's callback, which runs before the dialog opens.
  useEffect(() => {
    if (toConnect) form.current?.scrollIntoView();
  }, [toConnect]);

  if (connection?.source === 'environment') return <EnvironmentConnection connection={connection} />;
  const inUse = connected && !builtIn.inUse;
  const waiting = connection && connection.key !== 'unreadable' && !inUse;
  return (
    <div ref={form} className="grid scroll-mt-1 gap-4">
      <div>
        <h3 className="flex items-center gap-2 text-sm font-semibold">
          {t('models.title')}
          {inUse && <Badge accent>{t('builtIn.inUse')}</Badge>}
        </h3>
        {waiting && <p className="text-xs text-muted">{t('models.kept')}</p>}
      </div>
      {overrides.length > 0 && (
        <Notice tone="info">{t('models.overrides', { names: overrides.join(', ') })}</Notice>
      )}
      {connection?.key === 'unreadable' && <Notice tone="warning">{t('models.keyUnreadable')}</Notice>}
      <ModelForm saved={connection} onClose={onClose} />
      {inUse && !quickCommands && connection?.guided === 'off' && (
        <p className="text-xs text-muted">{t('models.ifSlow')}</p>
      )}
    </div>
  );
}
