import { fetchPicture } from '../../http/public';
import { markdownToPdf } from '../../pdf/markdown';
import { CREDITS, mapLink, routeLink, sourcesOf } from '../credits';
import type { Plan } from '../store';
import type { Need, Stop } from '../trip';
import { link, list, picture, section, table, text } from './markup';
import { dotted, type Wording, wordingFor } from './wording';

type Part = (trip: Plan, words: Wording) => string;

const stacked = (...lines: (string | null | undefined | false)[]) => lines.filter(Boolean).join('<br>');

const heading: Part = ({ title, wish, days }, { say, money }) => {
  const { origin, adults, budget, startDate, language } = wish;
  const long = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
  const dates = new Set([startDate, days.at(-1)?.date ?? startDate].map((day) => long.format(new Date(day))));
  const facts = dotted(
    [...dates].join(' – '),
    origin && say('from', { place: origin.name }),
    say('adults', { count: adults }),
    budget && say('budgetOf', { money: money(budget) }),
  );
  return `# ${text(title)}\n\n${text(facts)}`;
};

const transport: Part = (trip, { say, labelled, service, journeyLines }) => {
  if (!trip.wish.origin) return '';
  const ways = (['out', 'back'] as const).map((way) => {
    const journey = trip[way];
    if (!journey) return text(labelled(way, say('noJourney')));
    const name = dotted(
      `**${say(way)}**`,
      link(service(journey), journey.url),
      text(CREDITS[journey.source].name),
    );
    return stacked(name, ...journeyLines(journey).map(text));
  });
  return section(say('transport'), ...ways, Boolean(trip.out ?? trip.back) && `*${say('localTimes')}*`);
};

const stay: Part = ({ hotel, wish }, { say, price }) => {
  if (!hotel) return section(say('hotel'), wish.days > 1 && say('noHotel'));
  const { name, url, stars, rating, at } = hotel;
  const facts = dotted(
    `**${link(name, url)}**`,
    stars !== null && say('stars', { count: stars }),
    rating !== null && say('rating', { rating }),
    at && link(say('map'), mapLink(at)),
  );
  return section(say('hotel'), stacked(facts, text(price(hotel.price))), picture(hotel));
};

function stopRow(stop: Stop, { say, stopName, spotFacts, travel }: Wording): string[] {
  const { spot } = stop;
  const name = dotted(
    `**${link(stopName(stop), spot?.url ?? null)}**`,
    spot && link(say('map'), mapLink(spot)),
    stop.travel && text(travel(stop.travel)),
  );
  return [
    `${stop.start}–${stop.end}`,
    stacked(name, text(spot?.description ?? ''), text(spotFacts(stop) ?? '')),
  ];
}

const timeline: Part = ({ days, gathered }, words) =>
  days
    .map((day, index) => {
      const { say, date, dayWeather } = words;
      const route = routeLink(day);
      const weather = gathered.weather.found.find((one) => one.date === day.date);
      const rows = day.stops.map((stop) => stopRow(stop, words));
      return section(
        say('day', { number: index + 1, date: date(day.date) }),
        dotted(text(dayWeather(weather)), route && link(say('route'), route)),
        rows.length > 0 ? table([say('time'), say('stop')], rows) : say('freeDay'),
        day.stops.map(({ spot }) => (spot ? picture(spot) : '')).join(''),
      );
    })
    .join('\n\n');

const costs: Part = ({ costs: { known, unknown } }, { say, money }) =>
  section(
    say('costs'),
    stacked(
      text(known.length > 0 ? say('knownCosts', { sums: known.map(money).join(' + ') }) : say('noCosts')),
      unknown > 0 && say('unknownCosts', { count: unknown }),
    ),
  );

const checks: Part = (trip, { say, date }) => {
  const rows = trip.checks.map(({ name, state, faults }) => [
    say(name),
    stacked(
      state === 'failed' ? `**${say(state)}**` : say(state),
      ...faults.map((fault) => text(dotted(fault.date && date(fault.date), fault.spot))),
    ),
  ]);
  return section(say('checks'), rows.length > 0 && table([say('check'), say('result')], rows));
};

const notes: Part = ({ gathered }, { say, labelled }) => {
  const needs = Object.keys(gathered) as Need[];
  const items = needs.flatMap((need) =>
    gathered[need].notes.map(({ message }) => text(labelled(need, message))),
  );
  return section(say('notes'), list(items));
};

const searches: Part = ({ links }, { say, labelled }) =>
  section(say('links'), list(links.map((search) => labelled(search.for, link(search.site, search.url)))));

const credits: Part = (trip, { say }) => {
  const sources = sourcesOf(trip).map((source) => CREDITS[source]);
  const names = sources.map(({ name, url, licence }) => link(name, url) + (licence ? ` (${licence})` : ''));
  return section(say('credits'), stacked(dotted(...names), say('pictureCredit')));
};

export function tripMarkdown(trip: Plan): string {
  const words = wordingFor(trip.wish);
  const parts = [heading, transport, stay, timeline, costs, checks, notes, searches, credits];
  return parts
    .map((part) => part(trip, words))
    .filter(Boolean)
    .join('\n\n');
}

export const tripPdf = (trip: Plan): Promise<Buffer> =>
  markdownToPdf(tripMarkdown(trip), {
    title: trip.title,
    loadPicture: async (url, signal) => (await fetchPicture(url, signal)).bytes,
  });
