import { Plug } from 'lucide-react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { ModelStatus } from '@/lib/models/schema';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

/** Shown only once it is known that no model can be used. */
export function ConnectOffer({ onConnect }: { onConnect: () => void }) {
  const t = useTranslations();
  // Anyone but the admin is told only whether there is one.
  const { data } = useSWR<ModelStatus | { connected: boolean }>('/api/model');
  if (data && 'connected' in data)
    return data.connected ? null : <Notice tone="info">{t('accounts.noModelYet')}</Notice>;
  if (!data || (data.connection && data.connection.key !== 'unreadable')) return null;
  return (
    <section className="flex w-full gap-4 rounded-2xl border bg-card p-5 text-left shadow-card">
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
        <Plug size={20} />
      </span>
      <div className="grid justify-items-start gap-1">
        <h2 className="font-semibold">{t('models.offerTitle')}</h2>
        <p className="text-sm text-muted">
          {t(data.connection ? 'models.keyUnreadable' : 'models.offerText')}
        </p>
        <Button variant="primary" className="mt-3" onClick={onConnect}>
          {t('models.offerAction')}
        </Button>
      </div>
    </section>
  );
}
