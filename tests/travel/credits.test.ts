import { expect, test } from 'vitest';
import { sourcesOf } from '@/lib/travel/credits';
import { forCard } from '@/lib/travel/travel';
import { sampleTrip } from '../support/trip';

test('a card credits the sources of its sights', () => {
  const trip = sampleTrip('en', 'https://pictures.example');
  trip.days[0].stops[1].spot.source = 'overpass';
  expect(sourcesOf(forCard(trip))).toContain('overpass');
});

test('a source that gave only a price is credited', () => {
  const trip = sampleTrip('en', 'https://pictures.example');
  expect(sourcesOf(trip)).not.toContain('photon');
  trip.days[0].stops[1].spot.price = { text: '5 EUR', source: 'photon' };
  expect(sourcesOf(trip)).toContain('photon');
});

test.each(['destination', 'origin'])('whoever found the %s is credited', (end) => {
  const trip = sampleTrip('en', 'https://pictures.example');
  trip.wish[end] = { ...trip.wish.destination, source: 'photon' };
  expect(sourcesOf(forCard(trip))).toContain('photon');
});
