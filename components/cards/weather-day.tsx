import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import { conditionOf, UNITS } from '@/lib/weather/conditions';
import type { Air, Day, Now, WeatherReport } from '@/lib/weather/report';
import { degrees, useWallClock } from './weather-format';
import { WeatherIcon } from './weather-icon';

const AIR_COLOURS = ['bg-accent', 'bg-sun', 'bg-warn', 'bg-danger', 'bg-danger', 'bg-danger'];

interface Props {
  day: Day;
  /** Only on the day that the report was made. */
  now: Now | null;
  air: Air | null;
  units: WeatherReport['units'];
}

const whole = (value: number | null, unit = '') => (value === null ? null : `${Math.round(value)}${unit}`);

/** The picked day at a glance. It says its date and never “today”, because the card stays in the history. */
export function WeatherDay({ day, now, air, units }: Props) {
  const t = useTranslations('weather');
  const wallClock = useWallClock();
  const unit = UNITS[units];
  const { code } = now ?? day;
  const date = wallClock.date(day.date);
  const chance = /snow/i.test(conditionOf(day.code)) ? 'snowChance' : 'rainChance';
  const facts = [
    [t(chance), whole(day.rainChance, '%')],
    ...(now
      ? [
          [t('feelsLike'), whole(now.feelsLike, '°')],
          [t('wind'), whole(now.wind, ` ${unit.wind}`)],
          [t('humidity'), whole(now.humidity, '%')],
        ]
      : [
          [
            t('precipitation'),
            day.precipitation === null
              ? null
              : `${Number(day.precipitation.toFixed(2))} ${unit.precipitation}`,
          ],
          [t('maxWind'), whole(day.wind, ` ${unit.wind}`)],
          [t('uvIndex'), whole(day.uvIndex)],
        ]),
    [t('sunrise'), day.sunrise && wallClock.time(day.sunrise)],
    [t('sunset'), day.sunset && wallClock.time(day.sunset)],
  ];

  return (
    <div className="grid items-center gap-4 px-4 pb-4 @xl:grid-cols-[1fr_20rem]">
      <div>
        <div className="flex items-center gap-3">
          <WeatherIcon code={code} isDay={now?.isDay} size={48} />
          <p className="flex text-5xl font-light tracking-tight">
            {whole(now?.temperature ?? day.high) ?? '–'}
            <span className="mt-1 ml-0.5 text-base font-normal tracking-normal text-muted">
              {unit.temperature}
            </span>
          </p>
          <div className="ml-1 min-w-0">
            <p className="text-base font-medium">{t(conditionOf(code))}</p>
            <p className="text-muted">{t('highLow', { high: degrees(day.high), low: degrees(day.low) })}</p>
          </div>
        </div>
        <div className="mt-3 flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
          <p>{now ? t('asOf', { date, time: wallClock.time(now.time) }) : date}</p>
          {air && (
            <p className="flex items-center gap-1.5" title={whole(air.pm25, ' µg/m³ PM2.5') ?? undefined}>
              <span className={clsx('size-2 shrink-0 rounded-full', AIR_COLOURS[air.band])} />
              {t(`${air.scale}Scale`)} {air.index} · {t(`${air.scale}${air.band}`)}
            </p>
          )}
        </div>
      </div>
      <dl className="grid grid-cols-3 gap-2">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-medium">{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
