import {
  Cloud,
  CloudDrizzle,
  CloudFog,
  CloudHail,
  CloudLightning,
  CloudMoon,
  CloudMoonRain,
  CloudRain,
  CloudRainWind,
  CloudSnow,
  CloudSun,
  CloudSunRain,
  type LucideIcon,
  Minus,
  Moon,
  Snowflake,
  Sun,
} from 'lucide-react';
import { useTranslations } from 'use-intl';
import { type Condition, conditionOf } from '@/lib/weather/conditions';

const ICONS: Record<Condition, { day: LucideIcon; night?: LucideIcon; tone: 'sun' | 'cloud' | 'wet' }> = {
  clear: { day: Sun, night: Moon, tone: 'sun' },
  mostlyClear: { day: Sun, night: Moon, tone: 'sun' },
  partlyCloudy: { day: CloudSun, night: CloudMoon, tone: 'cloud' },
  overcast: { day: Cloud, tone: 'cloud' },
  fog: { day: CloudFog, tone: 'cloud' },
  drizzle: { day: CloudDrizzle, tone: 'wet' },
  freezingRain: { day: CloudHail, tone: 'wet' },
  lightRain: { day: CloudRain, tone: 'wet' },
  rain: { day: CloudRain, tone: 'wet' },
  heavyRain: { day: CloudRainWind, tone: 'wet' },
  lightSnow: { day: CloudSnow, tone: 'wet' },
  snow: { day: CloudSnow, tone: 'wet' },
  heavySnow: { day: Snowflake, tone: 'wet' },
  showers: { day: CloudSunRain, night: CloudMoonRain, tone: 'wet' },
  heavyShowers: { day: CloudRainWind, tone: 'wet' },
  snowShowers: { day: CloudSnow, tone: 'wet' },
  thunderstorm: { day: CloudLightning, tone: 'wet' },
  hailstorm: { day: CloudLightning, tone: 'wet' },
  unknown: { day: Minus, tone: 'cloud' },
};

const COLOURS = { sun: 'text-sun', cloud: 'text-muted', wet: 'text-rain' };

export function WeatherIcon({
  code,
  isDay = true,
  size,
}: {
  code: number | null;
  isDay?: boolean;
  size: number;
}) {
  const t = useTranslations('weather');
  const condition = conditionOf(code);
  const { day, night = day, tone } = ICONS[condition];
  const Icon = isDay ? day : night;
  return (
    <Icon
      size={size}
      aria-label={t(condition)}
      className={COLOURS[tone === 'sun' && !isDay ? 'cloud' : tone]}
    />
  );
}

/** Keeps its line when rain is unlikely, so that the columns stay level. */
export function RainChance({ percent }: { percent: number | null }) {
  const t = useTranslations('weather');
  return (
    <span className="h-4 text-xs text-rain">
      {percent !== null && percent >= 10 && (
        <>
          <span className="sr-only">{t('rainChance')} </span>
          {percent}%
        </>
      )}
    </span>
  );
}
