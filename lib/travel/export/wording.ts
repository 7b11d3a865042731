/** A trip's facts as plain text in its own language, for the PDF and the calendar alike. */
import { itinerary } from '@/messages/itinerary';
import { weather } from '@/messages/weather';
import { formatter } from '../../dates/wording';
import { type MessageValues, translate } from '../../translate';
import { conditionOf, UNITS } from '../../weather/conditions';
import { CREDITS } from '../credits';
import type { Call, DayWeather, Journey, Money, Price, Stop, Wish } from '../trip';

const KM_IN_A_MILE = 1.609;

/** The parts that are there, on one line. */
export const dotted = (...parts: (string | null | undefined | false)[]) => parts.filter(Boolean).join(' · ');

export function wordingFor({ language, units, destination, origin }: Wish) {
  const say = (key: keyof typeof itinerary, values?: MessageValues) =>
    translate(itinerary[key], language, values);
  const labelled = (key: keyof typeof itinerary, text: string) => say('labelled', { label: say(key), text });
  const date = (day: string) =>
    formatter(language, { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' }).format(
      new Date(day),
    );
  const call = (at: Call) => say('call', { name: at.name, date: date(at.date), time: at.time });
  const money = ({ amount, currency }: Money) =>
    amount.toLocaleString(language, { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });

  function price(given: Price | null): string {
    if (!given) return say('priceUnknown');
    const { timeZone } = origin ?? destination;
    const time = formatter(language, {
      month: 'short',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      timeZoneName: 'short',
      timeZone,
    }).format(new Date(given.checkedAt));
    return say(given.money?.amount ? 'price' : 'priceText', {
      price: given.text,
      per: given.per,
      source: CREDITS[given.source].name,
      time,
    });
  }

  function dayWeather(day: DayWeather | undefined): string {
    if (!day) return say('noWeather');
    const { code, low, high, rainChance: chance } = day;
    const unit = UNITS[units].temperature;
    const facts = dotted(
      code !== null && translate(weather[conditionOf(code)], language),
      low !== null &&
        high !== null &&
        say('temperatures', { low: Math.round(low), high: Math.round(high), unit }),
      chance !== null && say('rainChance', { chance: Math.round(chance) }),
    );
    if (!facts) return say('noWeather');
    return day.kind === 'past' ? labelled('pastWeather', facts) : facts;
  }

  function travel({ km, minutes, mode }: NonNullable<Stop['travel']>): string {
    const [length, unit] = units === 'metric' ? [km, 'kilometer'] : [km / KM_IN_A_MILE, 'mile'];
    const distance = length.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
    return say('travel', { minutes, mode, distance });
  }

  const service = ({ mode, services }: Journey) => `${say(mode)} ${services.join(', ')}`.trim();

  const journeyLines = (journey: Journey) => [
    `${call(journey.from)} → ${call(journey.to)}`,
    dotted(
      say('duration', { hours: Math.floor(journey.minutes / 60), minutes: journey.minutes % 60 }).trim(),
      say('transfers', { count: journey.transfers }),
      price(journey.price),
    ),
    ...(journey.estimated ? [say('estimated')] : []),
  ];

  function stopName({ kind, spot }: Stop): string {
    if (!spot) return say(kind);
    return kind === 'sight' ? spot.name : labelled(kind, spot.name);
  }

  const spotFacts = ({ spot }: Stop) =>
    spot && dotted(spot.hours && say('open', { hours: spot.hours }), price(spot.price));

  return {
    say,
    labelled,
    date,
    money,
    price,
    dayWeather,
    travel,
    service,
    journeyLines,
    stopName,
    spotFacts,
  };
}

export type Wording = ReturnType<typeof wordingFor>;
