/** Judges a finished plan by what it says, whatever built it. */
import type { Check, Stop, TripDay, Wish } from '../trip';
import { isSamePlace } from './candidates';
import { budgetLeft, costsOf, type Plan } from './costs';
import { isOpen, readHours } from './hours';
import { legBetween } from './legs';
import { PACES } from './paces';
import { minutesInto, type Span, toMinutes, weekdayOf } from './time';

interface Visit extends Span {
  date: string;
  spot: Stop['spot'];
  /** The end of the stop before, and the way from it, worked out afresh. */
  readyAt: number;
  /** Whether the day's distance runs out on the way here. */
  tooFar: boolean;
}

function visitsOf({ date, pace, stops }: TripDay): Visit[] {
  let here: Stop['spot'] = null;
  let [free, spare, km] = [0, 0, 0];
  return stops.map(({ spot, start, end }) => {
    const leg = here && spot && legBetween(here, spot);
    const readyAt = free + Math.max(0, (leg?.minutes ?? 0) - spare);
    // A meal with no spot is eaten on the way, so the time before it counts as travel too.
    spare = spot ? 0 : spare + toMinutes(start) - free;
    km += leg?.km ?? 0;
    here = spot ?? here;
    free = toMinutes(end);
    return { date, spot, start: toMinutes(start), end: free, readyAt, tooFar: !!leg && km > PACES[pace].km };
  });
}

function verdict(name: Check['name'], faulty: Visit[], checked: boolean): Check {
  const faults = faulty.map(({ date, spot }) => (spot ? { date, spot: spot.name } : { date }));
  return { name, state: faults.length ? 'failed' : checked ? 'passed' : 'unknown', faults };
}

function checkArrival(wish: Wish, { out, back }: Plan, visits: Visit[]): Check {
  const zone = wish.destination.timeZone;
  const away = visits.filter(
    ({ date, start, end }) =>
      (out && start < minutesInto(date, zone, out.to)) || (back && end > minutesInto(date, zone, back.from)),
  );
  return verdict('arrival', away, visits.length > 0 && !!(out ?? back));
}

function checkHours(visits: Visit[]): Check {
  const open = visits.map((visit) =>
    isOpen(readHours(visit.spot?.hours ?? null), weekdayOf(visit.date), visit),
  );
  const shut = visits.filter((_, index) => open[index] === false);
  return verdict('hours', shut, open.includes(true));
}

function checkBudget(wish: Wish, plan: Plan): Check {
  if (budgetLeft(wish, plan) < 0) return { name: 'budget', state: 'failed', faults: [] };
  const { known } = costsOf(wish, plan);
  const own = known.filter(({ currency }) => currency === wish.budget?.currency);
  const comparable = known.every((sum) => own.includes(sum) || sum.amount === 0);
  return verdict('budget', [], own.length > 0 && comparable);
}

export function checkPlan(wish: Wish, plan: Plan): Check[] {
  const visits = plan.days.flatMap(visitsOf);
  const each = (name: Check['name'], faulty: (visit: Visit, index: number) => boolean) =>
    verdict(name, visits.filter(faulty), visits.length > 0);
  return [
    each('overlap', ({ start, end, readyAt }) => start < readyAt || end <= start),
    each('repeat', ({ spot }, index) =>
      visits.slice(0, index).some((earlier) => spot && earlier.spot && isSamePlace(spot, earlier.spot)),
    ),
    checkArrival(wish, plan, visits),
    each('distance', ({ tooFar }) => tooFar),
    checkHours(visits),
    checkBudget(wish, plan),
  ];
}
