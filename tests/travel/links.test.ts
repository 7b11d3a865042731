import { expect, test } from 'vitest';
import { searchLinks } from '@/lib/travel/links';
import { BEIJING, HANGZHOU, LONDON, PARIS, wishFor } from './transport';

const searches = (request, wish?) =>
  Object.fromEntries(
    searchLinks(request, wish).map(({ site, url }) => [site, Object.fromEntries(new URL(url).searchParams)]),
  );

test('fills in names as they were typed when no place was found', () => {
  expect(searches(wishFor('A&B #1', 'Paris', { adults: 3 }))).toMatchObject({
    Google: { q: 'Trains from A&B #1 to Paris on 2027-03-26' },
    'Google Flights': { q: 'Flights to Paris from A&B #1 on 2027-03-26 through 2027-03-28', curr: 'EUR' },
    'Booking.com': {
      ss: 'Paris',
      checkin: '2027-03-26',
      checkout: '2027-03-28',
      group_adults: '3',
      no_rooms: '2',
    },
  });
});

test('names the region of a place that was found', () => {
  const texas = { ...PARIS, region: 'Texas', country: 'United States' };
  expect(searches(wishFor(null, 'paris tx'), wishFor(null, texas))['Booking.com'].ss).toBe(
    'Paris, Texas, United States',
  );
});

test('sends only trains in China to Ctrip, by their Chinese names', () => {
  expect(searches(wishFor('Beijing', '杭州'), wishFor(BEIJING, HANGZHOU)).Ctrip).toMatchObject({
    dStation: '北京',
    aStation: '杭州',
    dDate: '2027-03-26',
  });
  expect(searches(wishFor('伦敦', '巴黎'), wishFor(LONDON, PARIS))).not.toHaveProperty('Ctrip');
});

test('offers only flights for one day with no origin', () => {
  expect(searchLinks(wishFor(null, 'Paris', { days: 1 })).map((link) => link.for)).toEqual(['flights']);
});
