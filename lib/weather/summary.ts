import { weather as words } from '@/messages/weather';
import { surroundings } from '../places/place';
import { conditionOf, UNITS } from './conditions';
import type { Day, Hour, WeatherOutput, WeatherReport } from './report';

/** Up to this many days are given with their hours, wind and sun. */
const DETAILED_DAYS = 2;

const weekday = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });
const dated = (date: string) => `${weekday.format(new Date(date))} ${date}`;
const sky = (code: number | null) => words[conditionOf(code)].en.toLowerCase();
const list = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(', ');

/** A missing reading is left out, so that the model cannot take it for zero. */
const say = (label: string, value: number | null, unit = '') =>
  value !== null && `${label}${Math.round(value)}${unit}`;

function describeHours(hours: Hour[]): string {
  const steps = hours.flatMap(({ time, temperature }, index) => {
    if (index % 3 !== 0 || temperature === null) return [];
    const chances = hours.slice(index, index + 3).flatMap(({ rainChance }) => rainChance ?? []);
    return `${time} ${Math.round(temperature)}°${chances.length > 0 ? ` ${Math.max(...chances)}%` : ''}`;
  });
  return steps.length > 0 ? `\n  Every 3 h (temperature, precipitation chance): ${steps.join(', ')}` : '';
}

function describeDay(day: Day, { units, today, now }: WeatherReport, detailed: boolean): string {
  const unit = UNITS[units];
  const outline = list(
    `${dated(day.date)}${day.date === today ? ' (today)' : ''}: ${sky(day.code)}`,
    say('low ', day.low, unit.temperature),
    say('high ', day.high, unit.temperature),
    say('precipitation chance ', day.rainChance, '%'),
    Boolean(day.precipitation) && `${day.precipitation} ${unit.precipitation}`,
  );
  if (!detailed) return outline;
  const details = list(
    outline,
    say('wind up to ', day.wind, ` ${unit.wind}`),
    say('UV ', day.uvIndex),
    day.sunrise && `sunrise ${day.sunrise}, sunset ${day.sunset}`,
  );
  const thisHour = day.date === now?.date ? now.time.slice(0, 2) : '';
  return details + describeHours(day.hours.filter(({ time }) => time >= thisHour));
}

function describeNow({ now, air, units }: WeatherReport): string | null {
  const unit = UNITS[units];
  return (
    now &&
    list(
      `Now (${now.time}): ${sky(now.code)}`,
      say('', now.temperature, unit.temperature),
      say('feels like ', now.feelsLike, unit.temperature),
      say('humidity ', now.humidity, '%'),
      say('wind ', now.wind, ` ${unit.wind}`),
      air
        ? `${words[`${air.scale}Scale`].en} ${air.index} (${words[`${air.scale}${air.band}`].en.toLowerCase()})`
        : 'air quality unavailable',
    )
  );
}

/** What the model reads. The weekdays are spelled out because models get them wrong. */
export function summarise(output: WeatherOutput): string {
  if (output.status !== 'ok') {
    const hint = output.error.code === 'place_not_found' ? ' Its English name may work.' : '';
    return `No forecast; do not guess one. ${output.error.message}${hint}`;
  }
  const { place, asked, today } = output;
  const days = output.days.filter(({ date }) => date >= asked.first && date <= asked.last);
  return [
    `${list(place.name, ...surroundings(place))}. Today there is ${dated(today)}.`,
    asked.first === today && describeNow(output),
    ...days.map((day) => describeDay(day, output, days.length <= DETAILED_DAYS)),
    asked.cutShort && `The forecast ends on ${asked.last}; later days are unknown.`,
  ]
    .filter(Boolean)
    .join('\n');
}
