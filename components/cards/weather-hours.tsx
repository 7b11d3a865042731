import { useId } from 'react';
import { useTranslations } from 'use-intl';
import type { Hour } from '@/lib/weather/report';
import { degrees, useWallClock } from './weather-format';
import { RainChance, WeatherIcon } from './weather-icon';

// The drawing is 24 units wide, one an hour, and stretches to the card; its height is in pixels.
const HEIGHT = 80;
const TOP = 26;
const BOTTOM = 66;

/** A steady day should look steady, so the scale spans at least this many degrees. */
const MIN_SPAN = 6;

/** The first hour of each three-hour column. */
const COLUMNS = [0, 3, 6, 9, 12, 15, 18, 21];

const hourOf = (time: string) => Number(time.slice(0, 2));
const xOf = (time: string) => hourOf(time) + 0.5;

/** Curves from midpoint to midpoint, which rounds the corners and never overshoots. */
function smoothPath(points: { x: number; y: number }[]): string {
  const curves = points.map(({ x, y }, index) => {
    const next = points[index + 1] ?? { x: x + 1, y };
    return `${index === 0 ? `M${x - 0.5},${y}` : ''}Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return curves.join('');
}

export function WeatherHours({ hours, nowTime }: { hours: Hour[]; nowTime?: string }) {
  const t = useTranslations('weather');
  const wallClock = useWallClock();
  const fade = useId();
  const known = hours.flatMap(({ temperature, ...hour }) =>
    temperature === null ? [] : { ...hour, temperature },
  );
  if (known.length < 2) return null;

  const temperatures = known.map(({ temperature }) => temperature);
  const [min, max] = [Math.min(...temperatures), Math.max(...temperatures)];
  const yOf = (temperature: number) =>
    (TOP + BOTTOM) / 2 - ((temperature - (min + max) / 2) / Math.max(max - min, MIN_SPAN)) * (BOTTOM - TOP);
  const points = known.map(({ time, temperature }) => ({ x: xOf(time), y: yOf(temperature) }));
  const curve = smoothPath(points);
  const left = (points[0]?.x ?? 0) - 0.5;
  const now = known.find(({ time }) => nowTime && hourOf(time) === hourOf(nowTime));

  return (
    <div className="relative mx-2 mb-3">
      <svg
        aria-hidden
        viewBox={`0 0 24 ${HEIGHT}`}
        preserveAspectRatio="none"
        height={HEIGHT}
        className="absolute w-full text-sun"
      >
        <linearGradient id={fade} x2="0" y2="1">
          <stop stopColor="currentColor" stopOpacity={0.22} />
          <stop offset={1} stopColor="currentColor" stopOpacity={0} />
        </linearGradient>
        <path d={`${curve}V${HEIGHT}H${left}Z`} fill={`url(#${fade})`} />
        <path d={curve} fill="none" stroke="currentColor" strokeWidth={2} vectorEffect="non-scaling-stroke" />
      </svg>
      {now && (
        <span
          className="absolute size-2 -translate-1/2 rounded-full bg-sun ring-2 ring-card"
          style={{ left: `${(xOf(now.time) / 24) * 100}%`, top: yOf(now.temperature) }}
        />
      )}
      <ol aria-label={t('hours')} className="relative grid grid-cols-8">
        {COLUMNS.map((start, column) => {
          const hour = known.find(({ time }) => hourOf(time) === start + 1);
          if (!hour) return null;
          const chances = hours
            .filter(({ time }) => Math.floor(hourOf(time) / 3) === column)
            .map(({ rainChance }) => rainChance ?? 0);
          return (
            <li
              key={start}
              className="relative flex flex-col items-center gap-1 text-xs"
              style={{ gridColumn: column + 1, paddingTop: HEIGHT }}
            >
              <span className="whitespace-nowrap text-muted">{wallClock.hour(hour.time)}</span>
              <span className="absolute font-medium" style={{ top: yOf(hour.temperature) - 24 }}>
                {degrees(hour.temperature)}
              </span>
              <WeatherIcon code={hour.code} isDay={hour.isDay} size={16} />
              <RainChance percent={Math.max(...chances)} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
