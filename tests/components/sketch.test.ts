import { expect, test } from 'vitest';
import { placePins, SKETCH } from '@/components/trips/sketch';

const at = (latitude, longitude) => ({ latitude, longitude });

test('north is up and east is right, also across the date line', () => {
  const [start, end] = placePins([at(-16.8, 179.99), at(-16.78, -179.99)]);
  expect(end.x).toBeGreaterThan(start.x);
  expect(end.y).toBeLessThan(start.y);
});

test.each([
  ['at one place', Array(6).fill(at(30, 120))],
  ['bunched far from another', [at(30.2, 120.2), ...[1, 2, 3, 4, 5].map((step) => at(30 + step / 1e4, 120))]],
])('stops %s each get a pin that can be read', (_name, points) => {
  const pins = placePins(points);
  for (const [index, { x, y }] of pins.entries()) {
    expect(Math.min(x, y)).toBeGreaterThan(SKETCH.pin);
    expect(Math.max(x, y)).toBeLessThan(SKETCH.size - SKETCH.pin);
    for (const other of pins.slice(0, index)) {
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(2 * SKETCH.pin);
    }
  }
});
