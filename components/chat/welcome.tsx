import { AlarmClock, CalendarCheck, Umbrella } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { ConnectOffer } from '../settings/connect-offer';
import { Mark } from '../shell/wordmark';

const STARTERS = [
  ['starterRemind', AlarmClock],
  ['starterToday', CalendarCheck],
  ['starterWeather', Umbrella],
] as const;

export function Welcome({ onPick }: { onPick: (text: string) => void }) {
  const t = useTranslations('chat');
  return (
    <div className="m-auto grid w-full max-w-md gap-6 has-[section]:max-w-xl">
      <div className="grid justify-items-center gap-2 text-center">
        <Mark size={40} />
        <h1 className="mt-2 text-2xl font-semibold tracking-tight">{t('welcome')}</h1>
        <p className="text-balance text-muted">{t('welcomeHint')}</p>
      </div>
      <ConnectOffer />
      <ul className="grid gap-2">
        {STARTERS.map(([starter, Icon]) => (
          <li key={starter}>
            <button
              type="button"
              className="flex w-full items-center gap-3 rounded-xl border bg-card px-4 py-3 text-left text-sm transition-colors hover:bg-hover"
              onClick={() => onPick(t(starter))}
            >
              <Icon size={16} className="text-accent" />
              {t(starter)}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
