import { Plug } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { useIsAdmin } from '../providers';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useModelStatus } from './use-model-status';

/** Shown only once it is known that no model can be used. */
export function ConnectOffer({ onConnect }: { onConnect: () => void }) {
  const t = useTranslations();
  const admin = useIsAdmin();
  const { data } = useModelStatus();
  if (!data || (data.connection && data.connection.key !== 'unreadable')) return null;
  if (!admin) return <Notice tone="info">{t('accounts.noModelYet')}</Notice>;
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
