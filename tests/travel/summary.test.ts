import { expect, test } from 'vitest';
import { outline } from '@/lib/travel/summary';
import { sampleTrip } from '../support/trip';

test('the model is told the day of an arrival that is not on the day of departure', () => {
  const trip = sampleTrip('en', 'https://pictures.example');
  Object.assign(trip.out.from, { date: '2027-03-26', time: '11:00' });
  Object.assign(trip.out.to, { date: '2027-03-27', time: '15:30' });
  expect(outline(trip)).toContain('2027-03-26 11:00–2027-03-27 15:30');
});
