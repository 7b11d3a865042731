import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import { webAddress } from '../../http/web-address';
import type { Point } from '../../places/distance';
import { CREDITS, mapLink } from '../credits';
import { addDays } from '../schedule/time';
import type { Call, Trip } from '../trip';
import { type Wording, wordingFor } from './wording';

interface Entry {
  /** Names the thing and not its time, so that importing a revised trip moves events instead of doubling them. */
  key: string;
  summary: string;
  start: ICAL.Time;
  end: ICAL.Time;
  location?: string;
  at?: Point | null;
  url?: string | null;
  details?: (string | null | undefined)[];
}

/** In UTC, which every calendar shows in its reader's zone without needing that zone's rules in the file. */
function instant({ date, time, timeZone }: Omit<Call, 'name'>): ICAL.Time {
  const [hours, minutes] = time.split(':').map(Number);
  const local = Temporal.PlainDateTime.from(date).add({ hours, minutes });
  return ICAL.Time.fromJSDate(new Date(local.toZonedDateTime(timeZone).epochMilliseconds), true);
}

const wholeDay = (date: string, days = 0) => ICAL.Time.fromDateString(addDays(date, days));

/** The whole trip, as one event across its days, which says where the nights are spent. */
function overview({ title, wish, hotel }: Trip, { labelled, price }: Wording): Entry {
  return {
    key: 'trip',
    summary: title,
    start: wholeDay(wish.startDate),
    end: wholeDay(wish.startDate, wish.days),
    location: wish.destination.name,
    details: hotel ? [labelled('hotel', hotel.name), price(hotel.price), webAddress(hotel.url)] : [],
  };
}

const journeys = (trip: Trip, { say, service, journeyLines }: Wording) =>
  (['out', 'back'] as const).flatMap((key): Entry[] => {
    const journey = trip[key];
    if (!journey) return [];
    const { from, to, url, source } = journey;
    const summary = say('labelled', { label: service(journey), text: `${from.name} → ${to.name}` });
    const details = [...journeyLines(journey), say('localTimes'), CREDITS[source].name];
    return [{ key, summary, start: instant(from), end: instant(to), location: from.name, url, details }];
  });

const stops = ({ days, wish }: Trip, { stopName, spotFacts }: Wording) =>
  days.flatMap(({ date, stops: ofTheDay }) =>
    ofTheDay.map((stop): Entry => {
      const { kind, spot } = stop;
      const { timeZone } = wish.destination;
      return {
        key: kind === 'sight' && spot ? `sight-${encodeURIComponent(spot.id)}` : `${kind}-${date}`,
        summary: stopName(stop),
        start: instant({ date, time: stop.start, timeZone }),
        end: instant({ date, time: stop.end, timeZone }),
        location: spot?.name,
        at: spot,
        url: spot?.url,
        details: spot ? [spot.description, spotFacts(stop), mapLink(spot), CREDITS[spot.source].name] : [],
      };
    }),
  );

/** ical.js escapes a line feed, but would let a carriage return start a new property. */
export const plain = (text: string) => text.replace(/\r\n?/g, '\n').replace(/(?!\n)\p{Cc}/gu, ' ');

function toEvent(entry: Entry, trip: Trip): ICAL.Component {
  const event = new ICAL.Component('vevent');
  const changed = ICAL.Time.fromJSDate(new Date(trip.updatedAt), true);
  const properties = {
    uid: `${trip.id}-${entry.key}@errand`,
    dtstamp: changed,
    'last-modified': changed,
    dtstart: entry.start,
    dtend: entry.end,
    summary: plain(entry.summary),
    location: plain(entry.location ?? ''),
    description: plain(entry.details?.filter(Boolean).join('\n') ?? ''),
    url: webAddress(entry.url),
    geo: entry.at && [entry.at.latitude, entry.at.longitude],
    transp: entry.start.isDate && 'TRANSPARENT',
  };
  for (const [name, value] of Object.entries(properties)) if (value) event.addPropertyWithValue(name, value);
  return event;
}

export function tripEvents(trip: Trip): ICAL.Component[] {
  const words = wordingFor(trip.wish);
  return [overview(trip, words), ...journeys(trip, words), ...stops(trip, words)].map((entry) =>
    toEvent(entry, trip),
  );
}

export function tripCalendar(trip: Trip): string {
  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Errand//Trips//EN');
  for (const event of tripEvents(trip)) calendar.addSubcomponent(event);
  return `${calendar.toString()}\r\n`;
}
