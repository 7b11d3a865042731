import { withWeekday } from '../dates/calendar-note';
import { quote } from '../sql/summary';
import type { Journey, TravelOutput, Trip, TripDay } from './trip';

const DAYS_SHOWN = 7;
const name = (text: string) => quote(text.slice(0, 60).toWellFormed());

function journeyLine(label: string, journey: Journey | null): string | null {
  if (!journey) return null;
  const { mode, services, from, to } = journey;
  const arrival = to.date === from.date ? to.time : `${to.date} ${to.time}`;
  return `${label}: ${mode} ${name(services.join(' + '))} ${from.date} ${from.time}–${arrival}`;
}

function dayLine({ gathered }: Trip, { date, pace, stops }: TripDay, index: number): string {
  const weather = gathered.weather.found.find((day) => day.date === date);
  const sights = stops.flatMap(({ kind, spot }) => (kind === 'sight' && spot ? name(spot.name) : []));
  const wet = weather?.wet ? `, ${weather.kind === 'past' ? 'wet in past years' : 'rain likely'}` : '';
  return `Day ${index + 1}, ${withWeekday(date)}, ${pace} pace${wet}: ${sights.join(', ') || 'free'}`;
}

/** All that a model is shown of a trip: checked fields and short names, never a source's prose. */
export function summariseTravel(output: TravelOutput): string {
  if (output.status === 'planning') return 'Still planning.';
  if (output.status === 'unanswerable')
    return `No plan was made or changed. Ask the user: ${output.error.message}`;
  if (output.status === 'failed')
    return `No plan was made: ${output.error.message} The card has search links. Invent nothing.`;

  const { status, trip } = output;
  return `Trip ${status} and saved: ${name(trip.title)}. The card has the details, and buttons for to-dos, a PDF and a calendar file.\n${outline(trip)}`;
}

export function outline(trip: Trip): string {
  const { known, unknown } = trip.costs;
  const missing = Object.entries(trip.gathered)
    .filter(([, { notes }]) => notes.length > 0)
    .map(([need]) => need);
  const failed = trip.checks.filter(({ state }) => state === 'failed').map((check) => check.name);
  return [
    journeyLine('Out', trip.out),
    journeyLine('Back', trip.back),
    trip.hotel && `Hotel: ${name(trip.hotel.name)}`,
    ...trip.days.slice(0, DAYS_SHOWN).map((day, index) => dayLine(trip, day, index)),
    trip.days.length > DAYS_SHOWN && `(${trip.days.length - DAYS_SHOWN} more days)`,
    `Known costs: ${known.map(({ amount, currency }) => `${amount} ${currency}`).join(' and ') || 'none'}; ${unknown} prices unknown.`,
    missing.length > 0 && `A source was missing for: ${missing.join(', ')}. Invent nothing for these.`,
    failed.length > 0 && `Checks that still fail: ${failed.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
