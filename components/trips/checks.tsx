import { clsx } from 'clsx';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Check, Trip } from '@/lib/travel/trip';
import { useWallClock } from '../cards/weather-format';
import { dotted } from './words';

const STATES = {
  passed: { Icon: CircleCheck, colour: 'text-accent' },
  failed: { Icon: TriangleAlert, colour: 'text-warn' },
  unknown: { Icon: CircleDashed, colour: 'text-muted' },
};

export function Checks({ checks }: { checks: Trip['checks'] }) {
  const t = useTranslations('trips');
  const wallClock = useWallClock();
  const wordFaults = (faults: Check['faults']) =>
    new Set(faults.map(({ date, spot }) => dotted(date && wallClock.date(date), spot)).filter(Boolean));
  if (checks.length === 0) return null;
  return (
    <ul className="grid gap-2">
      {checks.map(({ name, state, faults }) => {
        const { Icon, colour } = STATES[state];
        return (
          <li key={name} className="flex gap-2">
            <Icon size={16} className={clsx('mt-0.5', colour)} />
            <div className="min-w-0 grow wrap-anywhere">
              {t(`${name}Check`)}
              {[...wordFaults(faults)].map((fault) => (
                <p key={fault} className="text-xs text-muted">
                  {fault}
                </p>
              ))}
            </div>
            <span className={clsx('mt-0.5 shrink-0 text-xs', colour)}>{t('checkState', { state })}</span>
          </li>
        );
      })}
    </ul>
  );
}
