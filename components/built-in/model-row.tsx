import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { BuiltInView, ModelStatus } from '@/lib/models/schema';
import { Button, IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { DownloadButton, DownloadProgress } from './download';
import { Facts } from './facts';
import { useChanges } from './use-changes';

export function Badge({ accent, children }: { accent?: boolean; children: string }) {
  const colours = accent ? 'bg-accent-soft text-accent' : 'bg-hover text-muted';
  return <span className={clsx('rounded-full px-2 py-0.5 text-xs font-normal', colours)}>{children}</span>;
}

/** How the model that is in use is doing. */
export function RuntimeState({ status: { runtime, builtIn } }: { status: ModelStatus }) {
  const t = useTranslations('builtIn');
  const { failure, pending, warm } = useChanges();
  const common = useTranslations('common');
  if (!runtime) return null;
  if (runtime !== 'failed') return <output className="text-xs text-muted">{t(runtime)}</output>;
  const retry = (
    <Button aria-disabled={pending} onClick={warm}>
      {common('retry')}
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {failure ?? builtIn.inUse?.error?.message ?? t('notRunning')}
    </Notice>
  );
}

interface Props {
  model: BuiltInView;
  status: ModelStatus;
  /** The environment has chosen, so all that is left to do is to remove the files. */
  locked: boolean;
}

export function ModelRow({ model, status, locked }: Props) {
  const t = useTranslations('builtIn');
  const common = useTranslations('common');
  const changes = useChanges();
  const [confirming, setConfirming] = useState(false);
  const { id, name, measured, downloaded, partialBytes, progress } = model;
  const inUse = status.builtIn.inUse?.id === id;
  const removable = !progress && (downloaded || partialBytes > 0);
  const failure = changes.failure ?? model.error?.message;

  function remove() {
    setConfirming(false);
    changes.remove(id);
  }

  return (
    <li aria-label={name} className="grid gap-2 p-3">
      <div className="grid grid-cols-[1fr_auto] items-center gap-x-2 gap-y-1">
        <p className="flex flex-wrap items-center gap-x-2 text-sm font-medium">
          {name}
          {inUse && <Badge accent>{t('inUse')}</Badge>}
          {!measured && <Badge>{t('unmeasured')}</Badge>}
        </p>
        <div className="flex gap-1">
          {removable && (
            <IconButton icon={Trash2} label={t('remove')} onClick={() => setConfirming(!confirming)} />
          )}
          {locked ? null : downloaded && !progress ? (
            <Button
              aria-disabled={changes.pending}
              onClick={inUse ? changes.stopUsing : () => changes.choose(id)}
            >
              {t(inUse ? 'stopUsing' : 'use')}
            </Button>
          ) : (
            <DownloadButton model={model} changes={changes} label={t('download')} />
          )}
        </div>
        <div className="col-span-2 grid gap-1">
          <Facts model={model} machineMemoryBytes={status.builtIn.machineMemoryBytes} />
        </div>
      </div>
      <DownloadProgress model={model} />
      {inUse && <RuntimeState status={status} />}
      {failure && <Notice tone="error">{failure}</Notice>}
      {confirming && removable && (
        <Notice
          tone="warning"
          action={
            <>
              <Button onClick={() => setConfirming(false)}>{common('cancel')}</Button>
              <Button variant="danger" onClick={remove}>
                {t('reallyRemove')}
              </Button>
            </>
          }
        >
          {t(inUse && status.connection ? 'confirmRemoveForServer' : 'confirmRemove', { name })}
        </Notice>
      )}
    </li>
  );
}
