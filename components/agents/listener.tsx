import { MessagesSquare } from 'lucide-react';
import { toast } from 'sonner';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { api, useErrorText } from '../api';
import { Button } from '../ui/button';
import { useNames } from './names';

/** While a specialist holds the session, says so above the composer, with the way back. */
export function Listener({ sessionId, replying }: { sessionId: string; replying: boolean }) {
  const t = useTranslations('agents');
  const names = useNames();
  const errorText = useErrorText();
  const url = `/api/sessions/${sessionId}`;
  const { data, mutate } = useSWR<{ speaker: string | null }>(url);
  if (!data?.speaker) return null;

  const takeBack = () =>
    api('PATCH', url, { speaker: null }).then(
      () => mutate(),
      (error: unknown) => toast.error(errorText(error)),
    );

  return (
    <div className="flex items-center gap-2 pb-1 pl-4 text-sm text-muted">
      <MessagesSquare size={14} className="text-accent" />
      <output className="min-w-0 grow truncate">{t('listening', { name: names.agent(data.speaker) })}</output>
      <Button variant="quiet" disabled={replying} onClick={() => void takeBack()}>
        {t('takeBack')}
      </Button>
    </div>
  );
}
