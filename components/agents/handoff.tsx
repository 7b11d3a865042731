import { useTranslations } from 'use-intl';
import { useNames } from './names';

/** The line across a reply where another agent begins to speak. Without `to`, that is the assistant. */
export function Handoff({ to }: { to?: string }) {
  const t = useTranslations('agents');
  const names = useNames();
  return (
    <p className="flex items-center gap-3 text-xs text-muted before:grow before:border-t before:border-line after:grow after:border-t after:border-line">
      {to ? t('handedTo', { name: names.agent(to) }) : t('handedBack')}
    </p>
  );
}

export function Speaker({ name }: { name: string }) {
  const names = useNames();
  return <p className="-mb-2 text-xs font-medium text-accent">{names.agent(name)}</p>;
}
