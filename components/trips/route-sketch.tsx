import { useId } from 'react';
import { useTranslations } from 'use-intl';
import { routeLink } from '@/lib/travel/credits';
import type { TripDay } from '@/lib/travel/trip';
import { Outside } from './links';
import { placePins, SKETCH } from './sketch';
import { spotsOf } from './timeline';

export function RouteSketch({ day }: { day: TripDay }) {
  const t = useTranslations('trips');
  const grid = useId();
  const spots = spotsOf(day);
  if (spots.length < 2) return null;
  const { size, pin } = SKETCH;
  const pins = placePins(spots);
  return (
    <figure className="top-4 grid justify-items-center gap-1.5 self-start @2xl:sticky">
      <svg
        role="img"
        aria-label={t('route', { stops: spots.map((spot) => spot.name).join(' → ') })}
        viewBox={`0 0 ${size} ${size}`}
        className="h-48 w-full rounded-xl bg-accent-soft @2xl:w-48"
      >
        <pattern id={grid} width={12.5} height={12.5} patternUnits="userSpaceOnUse">
          <circle cx={6.25} cy={6.25} r={0.8} className="fill-accent/25" />
        </pattern>
        <rect x={-2 * size} width={5 * size} height={size} fill={`url(#${grid})`} />
        <polyline
          points={pins.map(({ x, y }) => `${x},${y}`).join(' ')}
          strokeDasharray="4 4"
          className="fill-none stroke-accent stroke-[1.5]"
        />
        {pins.map(({ x, y }, index) => (
          <g key={index} transform={`translate(${x} ${y})`}>
            <title>{spots[index]?.name}</title>
            <circle r={pin + 1} className="fill-accent stroke-accent-soft stroke-2" />
            <text dy="0.35em" textAnchor="middle" className="fill-on-accent text-[11px] font-medium">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
      <figcaption className="text-xs text-muted">
        <Outside url={routeLink(day)}>{t('routeMap')}</Outside>
      </figcaption>
    </figure>
  );
}
