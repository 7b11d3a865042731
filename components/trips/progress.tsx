import { clsx } from 'clsx';
import { Check, CircleDashed, LoaderCircle, X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { TravelOutput } from '@/lib/travel/trip';

const STEPS = ['places', 'weather', 'spots', 'trains', 'flights', 'hotels', 'schedule'] as const;

const STATES = {
  running: { Icon: LoaderCircle, look: 'animate-spin text-muted' },
  done: { Icon: Check, look: 'text-accent' },
  failed: { Icon: X, look: 'text-danger' },
  stopped: { Icon: CircleDashed, look: 'text-muted' },
};

type Props = Pick<Extract<TravelOutput, { status: 'planning' }>, 'progress'> & { live: boolean };

export function Progress({ progress, live }: Props) {
  const t = useTranslations('trips');
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-2 px-4 pb-4 empty:hidden">
      {STEPS.map((step) => {
        const state = progress[step] === 'running' && !live ? 'stopped' : progress[step];
        if (!state) return null;
        const { Icon, look } = STATES[state];
        return (
          <li key={step} className={clsx('flex items-center gap-1.5', state !== 'done' && 'text-muted')}>
            <Icon size={14} className={look} />
            {t(step)} <span className="sr-only">{t('step', { state })}</span>
          </li>
        );
      })}
    </ul>
  );
}
