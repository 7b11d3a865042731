import { withQuery } from '../http/client';
import { townName } from '../places/names';
import { type Place, surroundings } from '../places/place';
import { lastDay, roomsFor } from './stay';
import type { SearchLink, TripRequest, Wish } from './trip';

/** With its region and country, so that the other site does not pick a namesake. */
const fullName = (place?: Place | null) => place && [place.name, ...surroundings(place)].join(', ');

const chineseName = (...names: (string | null | undefined)[]) =>
  names.find((name) => name && /^\p{Script=Han}+$/u.test(name));

function trainLinks(from: string, to: string, request: TripRequest, wish?: Wish): SearchLink[] {
  const date = request.startDate;
  const inChina = wish?.origin
    ? wish.origin.countryCode === 'CN' && wish.destination.countryCode === 'CN'
    : undefined;
  const start = chineseName(wish?.origin?.name, request.origin);
  const end = chineseName(wish?.destination.name, request.destination);
  const links: SearchLink[] = [];
  if (inChina !== false && start && end) {
    const query = { ticketType: 0, dStation: townName(start), aStation: townName(end), dDate: date };
    links.push({
      for: 'trains',
      site: 'Ctrip',
      url: withQuery('https://trains.ctrip.com/webapp/train/list', query),
    });
  } else {
    const q = `Trains from ${from} to ${to} on ${date}`;
    links.push({ for: 'trains', site: 'Google', url: withQuery('https://www.google.com/search', { q }) });
  }
  if (!inChina) {
    const query = { api: 1, origin: from, destination: to, travelmode: 'transit' };
    links.push({
      for: 'trains',
      site: 'Google Maps',
      url: withQuery('https://www.google.com/maps/dir/', query),
    });
  }
  return links;
}

/** Searches on other sites. They need no source to be up: without `wish`, they use the names as they were typed. */
export function searchLinks(request: TripRequest, wish?: Wish): SearchLink[] {
  const { startDate, currency } = request;
  const endDate = lastDay(request);
  const from = fullName(wish?.origin) ?? request.origin;
  const to = fullName(wish?.destination) ?? request.destination;
  const flights = withQuery('https://www.google.com/travel/flights', {
    q: `Flights to ${to}${from ? ` from ${from}` : ''} on ${startDate} through ${endDate}`,
    curr: currency,
    hl: request.language === 'zh' ? 'zh-CN' : 'en',
  });
  const hotels = withQuery('https://www.booking.com/searchresults.html', {
    ss: to,
    checkin: startDate,
    checkout: endDate,
    group_adults: request.adults,
    no_rooms: roomsFor(request),
    group_children: 0,
  });
  const links = from ? trainLinks(from, to, request, wish) : [];
  links.push({ for: 'flights', site: 'Google Flights', url: flights });
  if (request.days > 1) links.push({ for: 'hotels', site: 'Booking.com', url: hotels });
  return links;
}

/** A search for trains is for one direction, so the way home needs its own. */
export function trainLinksHome(wish: Wish): SearchLink[] {
  const { origin: to, destination: from } = wish;
  if (!to) return [];
  const home = { ...wish, startDate: lastDay(wish), origin: from, destination: to };
  return searchLinks({ ...home, origin: from.name, destination: to.name }, home).filter(
    (link) => link.for === 'trains',
  );
}
