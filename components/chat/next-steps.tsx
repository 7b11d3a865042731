import { Plug } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { MessageMetadata } from '@/lib/sessions/stored-message';
import { useIsAdmin } from '../providers';
import { useAnyModelStatus } from '../settings/use-model-status';
import { useOverlay } from '../shell/overlay';
import { Button } from '../ui/button';

interface Props extends Pick<MessageMetadata, 'choices' | 'offerModel'> {
  onPick: (message: string) => void;
}

function ModelOffer() {
  const t = useTranslations();
  const admin = useIsAdmin();
  const show = useOverlay();
  const status = useAnyModelStatus();
  if (!admin) return <p className="text-sm text-muted">{t('accounts.modelIsAdmins')}</p>;
  const isSmall = Boolean(status?.builtIn?.inUse) || (status?.connection?.guided ?? 'off') !== 'off';
  const connected = status?.connected;
  // A capable model has been connected since.
  if (connected && !isSmall) return null;
  return (
    <Button className="self-start" onClick={() => show(connected ? 'model-connection' : 'model-settings')}>
      <Plug size={16} />
      {t(connected ? 'models.offerLarger' : 'models.offerAction')}
    </Button>
  );
}

/** What a reply offers when it is unsure, or the job is beyond it. */
export function NextSteps({ choices, offerModel, onPick }: Props) {
  return (
    <>
      {choices && (
        <ul className="divide-y overflow-hidden sheet text-sm">
          {choices.map(({ label, detail, message }) => (
            <li key={message}>
              <button
                type="button"
                className="flex min-h-11 w-full items-center justify-between gap-3 px-4 py-2 text-left -outline-offset-2! transition-colors hover:bg-hover"
                onClick={() => onPick(message)}
              >
                <span className="min-w-0 wrap-anywhere">{label}</span>
                {detail && <span className="shrink-0 text-xs text-muted">{detail}</span>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {offerModel && <ModelOffer />}
    </>
  );
}
