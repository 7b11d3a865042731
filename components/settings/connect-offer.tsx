import { useTranslations } from 'use-intl';
import { lazily } from '../lazily';
import { Notice } from '../ui/notice';
import { useAnyModelStatus } from './use-model-status';

const ModelOffer = lazily(async () => (await import('../built-in/model-offer')).ModelOffer);

/** Shown only once it is known that no model can be used. */
export function ConnectOffer() {
  const t = useTranslations('accounts');
  const status = useAnyModelStatus();
  if (!status || status.connected) return null;
  if (!status.builtIn) return <Notice tone="info">{t('noModelYet')}</Notice>;
  return <ModelOffer builtIn={status.builtIn} keyLost={status.connection?.key === 'unreadable'} />;
}
