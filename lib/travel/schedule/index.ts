/** Builds a trip's schedule from what was gathered, checks it, and repairs it. See docs/trip-schedule.md. */
import { loop } from '../../agents/loop';
import type { Run } from '../../agents/step';
import type { Schedule } from '../trip';
import { checkPlan } from './checks';
import { costsOf, type Plan } from './costs';
import { type Brief, fillDays } from './days';
import { chooseHotel } from './hotel';
import { chooseJourneys } from './journeys';
import { repair } from './repair';

const MOST_REPAIRS = 8;

async function draft(brief: Brief, run: Run): Promise<Plan> {
  const { wish, gathered, previous } = brief;
  const { out, back } = previous ?? chooseJourneys(wish, gathered);
  const plan = { out, back, hotel: null, days: await fillDays(brief, { out, back }, run) };
  return { ...plan, hotel: previous ? previous.hotel : chooseHotel(wish, gathered.hotels.found, plan) };
}

export async function scheduleTrip(brief: Brief, run: Run): Promise<Schedule> {
  const { wish } = brief;
  const checked = (plan: Plan) => ({ plan, checks: checkPlan(wish, plan), stuck: false });
  const { plan, checks } = await loop<ReturnType<typeof checked>>(
    'repair',
    async (attempt) => {
      const better = await repair(brief, attempt.plan, attempt.checks, run);
      return better ? checked(better) : { ...attempt, stuck: true };
    },
    {
      times: MOST_REPAIRS,
      until: (attempt) => attempt.stuck || attempt.checks.every(({ state }) => state !== 'failed'),
    },
  )(checked(await draft(brief, run)), run);
  return { ...plan, costs: costsOf(wish, plan), checks };
}
