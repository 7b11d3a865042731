import type { Point } from '@/lib/places/distance';

export const SKETCH = { size: 200, margin: 24, pin: 9 };

const NUDGES = 30;

/** Where each point's pin goes: north up, one scale both ways, and pins that would cover each other moved apart. */
export function placePins(points: Point[]): { x: number; y: number }[] {
  const { size, margin, pin } = SKETCH;
  const [first] = points;
  if (!first) return [];
  const squeeze = Math.cos((first.latitude * Math.PI) / 180);
  // Measured from the first point, so that a route across the date line stays whole.
  const xs = points.map(({ longitude }) => (((longitude - first.longitude + 540) % 360) - 180) * squeeze);
  const ys = points.map(({ latitude }) => -latitude);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  const scale = (size - 2 * margin) / (Math.max(span(xs), span(ys)) || 1);
  const fit = (values: number[], index: number) =>
    size / 2 + ((values[index] ?? 0) - Math.min(...values) - span(values) / 2) * scale;
  const pins = points.map((_, index) => ({ x: fit(xs, index), y: fit(ys, index) }));

  const inside = (value: number) => Math.min(size - pin - 2, Math.max(pin + 2, value));
  for (let round = 0; round < NUDGES; round++) {
    for (const [index, moved] of pins.entries()) {
      for (const other of pins) {
        const apart = Math.hypot(moved.x - other.x, moved.y - other.y);
        const overlap = 2 * pin + 3 - apart;
        if (other === moved || overlap <= 0) continue;
        const angle = apart ? Math.atan2(moved.y - other.y, moved.x - other.x) : index;
        moved.x = inside(moved.x + (Math.cos(angle) * overlap) / 2);
        moved.y = inside(moved.y + (Math.sin(angle) * overlap) / 2);
      }
    }
  }
  return pins;
}
