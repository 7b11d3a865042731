import { useTranslations } from 'use-intl';
import type { ModelStatus } from '@/lib/models/schema';
import { Badge, ModelRow, RuntimeState } from './model-row';
import { useFollow } from './use-follow';

export function BuiltInSettings({ status }: { status: ModelStatus }) {
  const t = useTranslations('builtIn');
  useFollow();
  const { inUse, models } = status.builtIn;
  const namedFile = inUse?.id === null ? inUse : undefined;
  const locked = namedFile !== undefined || status.connection?.source === 'environment';
  const shown = models.filter(({ downloaded, partialBytes }) => !locked || downloaded || partialBytes > 0);
  if (!namedFile && shown.length === 0) return null;

  return (
    <div className="grid gap-3">
      <div>
        <h3 className="text-sm font-semibold">{t('title')}</h3>
        <p className="text-xs text-muted">{t('hint')}</p>
      </div>
      <ul className="divide-y sheet">
        {namedFile && (
          <li className="grid gap-2 p-3">
            <p className="flex flex-wrap items-center gap-x-2 text-sm font-medium wrap-anywhere">
              {namedFile.name}
              <Badge accent>{t('inUse')}</Badge>
            </p>
            <p className="text-xs text-muted">{t('namedFile')}</p>
            <RuntimeState status={status} />
          </li>
        )}
        {shown.map((model) => (
          <ModelRow key={model.id} model={model} status={status} locked={locked} />
        ))}
      </ul>
    </div>
  );
}
