import { clsx } from 'clsx';
import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { surroundings } from '@/lib/places/place';
import type { WeatherReport } from '@/lib/weather/report';
import { Card } from './card';
import { WeatherDay } from './weather-day';
import { degrees, useWallClock } from './weather-format';
import { WeatherHours } from './weather-hours';
import { RainChance, WeatherIcon } from './weather-icon';

const LINK = { target: '_blank', rel: 'noreferrer', className: 'py-1 hover:text-ink hover:underline' };

export function WeatherForecast({ report }: { report: WeatherReport }) {
  const t = useTranslations('weather');
  const wallClock = useWallClock();
  const { place, days, asked } = report;
  const [picked, pick] = useState(asked.first);
  const day = days.find(({ date }) => date === picked);
  const now = picked === report.today ? report.now : null;

  return (
    <Card icon={MapPin} title={[place.name, ...surroundings(place)].join(t('placeSeparator'))}>
      <div className="@container tabular-nums">
        {day && <WeatherDay day={day} now={now} air={now && report.air} units={report.units} />}
        {day && <WeatherHours hours={day.hours} nowTime={now?.time} />}
        <fieldset aria-label={t('days')} className="flex min-w-0 overflow-x-auto border-t p-2">
          {days.map(({ date, code, high, low, rainChance }) => (
            <button
              key={date}
              type="button"
              aria-pressed={date === picked}
              onClick={() => pick(date)}
              className={clsx(
                'relative flex shrink-0 grow flex-col items-center gap-1 rounded-lg py-2 transition-colors -outline-offset-2',
                // Half a day shows at the edge when there are more to scroll to.
                days.length > 7 ? 'basis-2/15' : 'basis-0',
                date === picked ? 'bg-accent-soft' : 'hover:bg-hover',
              )}
            >
              <span className="text-xs font-medium">
                {wallClock.weekday(date)}{' '}
                <span className="block font-normal text-muted @lg:inline">{Number(date.slice(-2))}</span>
              </span>
              <WeatherIcon code={code} size={22} />
              <RainChance percent={rainChance} />
              <span className="font-medium">
                {degrees(high)}{' '}
                <span className="block font-normal text-muted @lg:inline">{degrees(low)}</span>
              </span>
            </button>
          ))}
        </fieldset>
        <div className="flex flex-wrap justify-between gap-x-4 border-t px-4 py-1 text-xs text-muted">
          {asked.cutShort && (
            <p className="basis-full py-1">{t('cutShort', { date: wallClock.date(asked.last) })}</p>
          )}
          <a href="https://open-meteo.com/" {...LINK}>
            {t('credit')}
          </a>
          <a href="https://www.geonames.org/" {...LINK}>
            {t('placeCredit')}
          </a>
        </div>
      </div>
    </Card>
  );
}
