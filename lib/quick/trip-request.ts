import { numberOf, simplify } from '../dates/chinese/characters';
import { currencyNamed } from '../travel/currency';
import type { TravelInput } from '../travel/trip';
import type { Context } from './answer';
import { takeWhen } from './dates';
import { TRIP_GRAMMARS } from './trip-grammar';

const WORDS = [
  'an?|one|first',
  'two|second',
  'three|third',
  'four(?:th)?',
  'five|fifth',
  'six(?:th)?',
  'seven(?:th)?',
  'eight',
  'nine',
  'ten',
];

const OUTING_KM = 3;
const KM_A_MILE = 1.609;

export function toNumber(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  return (
    WORDS.findIndex((word) => new RegExp(`^(?:${word})$`, 'i').test(text)) + 1 || numberOf(simplify(text))
  );
}

export function readRevision(text: string, { language }: Context): TravelInput | undefined {
  const { repace, drop } = TRIP_GRAMMARS[language];
  const paced = repace.exec(text)?.groups;
  if (paced)
    return { revise: true, day: toNumber(paced.day ?? paced.ordinal), pace: paced.slow ? 'slow' : 'fast' };
  const dropped = drop.exec(text)?.groups;
  return dropped && { revise: true, day: toNumber(dropped.day), drop: dropped.text ?? dropped.object };
}

export function readTrip(text: string, context: Context): TravelInput {
  const { parts, places, outing, and } = TRIP_GRAMMARS[context.language];
  let rest = text;
  function take(pattern: RegExp, gap = ' , ') {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(match[0], gap);
    return match && { ...match.groups };
  }

  const budget = take(parts.budget);
  const adults = take(parts.adults);
  const interests = take(parts.interests);
  const length = take(parts.days);
  const pace = take(parts.slow, ' ') ? 'slow' : take(parts.fast, ' ') ? 'fast' : undefined;
  while (take(parts.extras));
  const { when, rest: undated } = takeWhen(rest, context);
  rest = undated;

  const found: Partial<Record<string, string>> = {};
  for (const pattern of places) {
    if (!(found.destination && pattern.source.includes('<destination>'))) Object.assign(found, take(pattern));
  }

  const count = toNumber(length?.n);
  const radius = toNumber(found.radius);
  const amount = toNumber(budget?.n ?? budget?.m ?? budget?.bare);
  const radiusKm = radius
    ? radius * (found.miles ? KM_A_MILE : 1)
    : outing.test(text) && !count
      ? OUTING_KM
      : undefined;
  return {
    destination: found.destination?.trim(),
    origin: found.origin?.trim(),
    startDate: when.date,
    days: count
      ? count * (length?.weeks ? 7 : 1) + (length?.nights ? 1 : 0)
      : length?.weekend
        ? 2
        : radiusKm
          ? 1
          : when.days,
    adults: adults ? (toNumber(adults.n ?? adults.m) ?? 2) : undefined,
    budget: amount && amount * (budget?.thousands ? 1000 : budget?.myriads ? 10_000 : 1),
    currency: currencyNamed(budget?.sign ?? budget?.unit ?? '', context.owner),
    interests: interests?.text
      ?.split(and)
      .map((interest) => interest.trim())
      .filter(Boolean),
    pace,
    radiusKm,
  };
}
