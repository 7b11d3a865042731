import type { Run } from '../../agents/step';
import type { Check, Spot, TripDay, Wish } from '../trip';
import { budgetLeft, costOf, type Plan, type Priced } from './costs';
import { type Brief, fillDays } from './days';
import { rankHotels } from './hotel';
import { bother, journeysFor, type Way } from './journeys';
import { spotsOf, without } from './legs';

/** A cheaper journey may be this much more bother, in minutes, and no more. */
const MOST_EXTRA_BOTHER = 6 * 60;

/** A revision may change only the days whose pace it changed. */
const mayChange = ({ previous }: Brief, day: TripDay) =>
  !previous?.days.some(({ date, pace }) => date === day.date && pace === day.pace);

/** Of those ranked, the best that saves enough, or else the one that saves most. An unknown price saves nothing. */
function cheaper<Thing extends Priced>(wish: Wish, current: Thing | null, ranked: Thing[], over: number) {
  const cost = (current && costOf(wish, current)) ?? 0;
  const savings = ranked
    .map((thing) => ({ thing, saves: cost - (costOf(wish, thing) ?? Infinity) }))
    .filter(({ saves }) => saves > 0);
  return savings.find(({ saves }) => saves >= over) ?? savings.sort((a, b) => b.saves - a.saves)[0];
}

async function cheaperBooking(brief: Brief, plan: Plan, over: number, run: Run): Promise<Plan | null> {
  const { wish, gathered } = brief;
  const hotel = cheaper(wish, plan.hotel, rankHotels(wish, gathered.hotels.found, plan), over);
  const cheaperJourney = (way: Way) => {
    const current = plan[way];
    if (!current) return [];
    const bearable = journeysFor(wish, gathered, way, way === 'out' ? plan.back : plan.out).filter(
      (journey) => bother(wish, way, journey) <= bother(wish, way, current) + MOST_EXTRA_BOTHER,
    );
    const found = cheaper(wish, current, bearable, over);
    return found ? [{ way, ...found }] : [];
  };
  const [journey] = [...cheaperJourney('out'), ...cheaperJourney('back')].sort((a, b) => b.saves - a.saves);

  if (hotel && hotel.saves >= Math.min(over, journey?.saves ?? 0)) return { ...plan, hotel: hotel.thing };
  if (!journey) return null;
  const changed = { ...plan, [journey.way]: journey.thing };
  return { ...changed, days: await fillDays(brief, changed, run) };
}

/** Restaurants go before sights, the dearest first. Nothing goes unless that brings the plan within the budget. */
async function fewerPaidStops(brief: Brief, plan: Plan, over: number, run: Run): Promise<Plan | null> {
  const cost = (spot: Spot) => costOf(brief.wish, spot) ?? 0;
  const paid = spotsOf(plan.days.filter((day) => mayChange(brief, day)))
    .filter((spot) => cost(spot) > 0)
    .sort((a, b) => Number(a.kind === 'sight') - Number(b.kind === 'sight') || cost(b) - cost(a));
  let saved = 0;
  const enough = paid.findIndex((spot) => (saved += cost(spot)) >= over);
  if (enough < 0) return null;
  const gone = paid.slice(0, enough + 1);
  if (brief.previous)
    return { ...plan, days: plan.days.map((day) => without(day, (spot) => gone.includes(spot))) };

  // The days are filled again, with only what costs nothing in place of what went.
  const kept = paid.slice(enough + 1);
  const tooDear = brief.gathered.spots.found.filter((spot) => cost(spot) > 0 && !kept.includes(spot));
  const dropped = [...brief.revisions.dropped, ...tooDear.map(({ id }) => id)];
  return {
    ...plan,
    days: await fillDays({ ...brief, revisions: { ...brief.revisions, dropped } }, plan, run),
  };
}

/** Drops each day's first faulty stop, which may be the cause of the rest. */
function withoutFaults(brief: Brief, plan: Plan, checks: Check[]): Plan | null {
  const faults = checks.flatMap((check) => check.faults);
  const days = plan.days.map((day) => {
    const fault = faults.find(({ date, spot }) => date === day.date && spot);
    return fault && mayChange(brief, day) ? without(day, ({ name }) => name === fault.spot) : day;
  });
  return days.some((day, index) => day !== plan.days[index]) ? { ...plan, days } : null;
}

/** One step towards a plan that passes its checks. Null when there is nothing more to try. */
export async function repair(brief: Brief, plan: Plan, checks: Check[], run: Run): Promise<Plan | null> {
  const mended = withoutFaults(brief, plan, checks);
  const over = -budgetLeft(brief.wish, plan);
  if (mended || over <= 0) return mended;
  const rebooked = brief.previous ? null : await cheaperBooking(brief, plan, over, run);
  return rebooked ?? fewerPaidStops(brief, plan, over, run);
}
