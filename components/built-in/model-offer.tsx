import { Cpu, type LucideIcon, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { BuiltInStatus } from '@/lib/models/schema';
import { useOverlay } from '../shell/overlay';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { DownloadButton, DownloadProgress } from './download';
import { Facts } from './facts';
import { useChanges } from './use-changes';

function Way({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-col items-start gap-2 p-4 @max-lg:last:border-t @lg:p-5 @lg:last:border-l">
      <h2 className="flex items-center gap-2 font-semibold">
        <Icon size={18} className="text-accent" />
        {title}
      </h2>
      {children}
    </div>
  );
}

/** The two ways to get a model, on the first screen. */
export function ModelOffer({ builtIn, keyLost }: { builtIn: BuiltInStatus; keyLost: boolean }) {
  const t = useTranslations();
  const show = useOverlay();
  const changes = useChanges();
  const { models, machineMemoryBytes } = builtIn;
  // The default comes first, unless another was begun in Settings.
  const model =
    models.find(({ progress, error }) => progress ?? error) ??
    models.find(({ downloaded, partialBytes }) => downloaded || partialBytes > 0) ??
    models[0];
  if (!model) return null;
  const failure = changes.failure ?? model.error?.message;

  return (
    <section aria-label={t('builtIn.offer')} className="@container grid gap-3">
      <div className="grid rounded-2xl border bg-card shadow-card @lg:grid-cols-2">
        <Way icon={Cpu} title={t('builtIn.offerTitle')}>
          <p className="text-sm text-muted">{t('builtIn.offerText', { name: model.name })}</p>
          <Facts model={model} machineMemoryBytes={machineMemoryBytes} />
          <div className="mt-auto grid w-full justify-items-start gap-3 pt-1">
            <DownloadProgress model={model} />
            <DownloadButton model={model} changes={changes} label={t('builtIn.offerAction')} primary />
          </div>
        </Way>
        {failure && (
          <div className="px-4 pb-4 @lg:order-last @lg:col-span-2 @lg:border-t @lg:p-3">
            <Notice tone="error">{failure}</Notice>
          </div>
        )}
        <Way icon={Plug} title={t('models.offerTitle')}>
          <p className="mb-1 text-sm text-muted">
            {t(keyLost ? 'models.keyUnreadable' : 'models.offerText')}
          </p>
          <Button className="mt-auto" onClick={() => show('model-connection')}>
            {t('models.offerAction')}
          </Button>
        </Way>
      </div>
      <p className="text-center text-xs text-balance text-muted">{t('builtIn.meanwhile')}</p>
    </section>
  );
}
