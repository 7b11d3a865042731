import { kmBetween } from '../../places/distance';
import type { Stop } from '../trip';
import type { Candidate } from './candidates';
import { kmOf } from './legs';
import { toMinutes } from './time';
import { type Frame, timetable } from './timetable';

/** How far one would go for a point of appeal. */
const KM_PER_POINT = 4;

/** Kilometres, with an hour's later finish counted as two, so that a short route is not bought with waiting. */
const effort = (stops: Stop[]) =>
  kmOf(stops) + toMinutes(stops.findLast((stop) => stop.kind === 'sight')?.end ?? '00:00') / 30;

/** The best place in the order for one more sight, if it fits anywhere. */
function insert(frame: Frame, order: Candidate[], sight: Candidate) {
  return Array.from({ length: order.length + 1 }, (_, index) =>
    order.toSpliced(order.length - index, 0, sight),
  )
    .flatMap((longer) => {
      const stops = timetable(frame, longer);
      return stops ? { order: longer, stops } : [];
    })
    .sort((a, b) => effort(a.stops) - effort(b.stops))[0];
}

/** Starts from the most appealing sight that fits, and adds appealing ones near it, up to `most`. */
export function route(frame: Frame, sights: Candidate[], most: number): Stop[] {
  let best = { order: [] as Candidate[], stops: timetable(frame, []) ?? [] };
  const left = [...sights];
  const pull = ({ spot, appeal }: Candidate) =>
    best.order.length
      ? appeal - Math.min(...best.order.map((chosen) => kmBetween(chosen.spot, spot))) / KM_PER_POINT
      : appeal;
  while (best.order.length < most) {
    const queue = left.map((sight) => ({ sight, pull: pull(sight) })).sort((a, b) => b.pull - a.pull);
    let longer;
    for (const { sight } of queue) {
      // What does not fit now will not fit in a fuller day.
      left.splice(left.indexOf(sight), 1);
      if ((longer = insert(frame, best.order, sight))) break;
    }
    if (!longer) break;
    best = longer;
  }
  return best.stops;
}
