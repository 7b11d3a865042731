import { z } from 'zod';
import { LIMITS } from '../limits';
import { planTrip } from '../travel/plan';
import { toRequest } from '../travel/request';
import { saveTrip } from '../travel/store';
import { outline } from '../travel/summary';
import { summarise } from '../weather/summary';
import { getWeather } from '../weather/weather';
import { mcpTool } from './tool';

const name = z.string().trim().min(1).max(200);
const reading = z.number().nullable();

const day = z.object({
  date: z.iso.date(),
  code: reading.describe('WMO weather code'),
  high: reading,
  low: reading,
  rainChance: reading,
  precipitation: reading,
  wind: reading,
});

export const WORLD_TOOLS = [
  mcpTool('get_weather', {
    description: 'Weather and air quality, now and up to 16 days ahead.',
    annotations: { readOnlyHint: true },
    input: z.strictObject({
      place: name.optional().describe('City[, region]. Omit for home'),
      date: z.iso.date().optional().describe('The first day'),
      days: z.int().min(1).max(16).optional(),
    }),
    output: z.object({ summary: z.string(), place: z.string(), units: z.string(), days: z.array(day) }),
    async run(input, { owner, signal }) {
      const report = await getWeather(owner, input, signal);
      if (report.status !== 'ok') return report;
      const { place, units, asked } = report;
      const days = report.days.filter(({ date }) => date >= asked.first && date <= asked.last);
      return {
        summary: summarise(report),
        place: place.name,
        units,
        days: days.map((each) => day.parse(each)),
      };
    },
  }),
  mcpTool('plan_trip', {
    description: 'Plan a trip or an outing from real data, and save it under Trips. Nothing is booked.',
    annotations: { destructiveHint: false },
    input: z.strictObject({
      destination: name.describe('A city, or a landmark for an outing'),
      startDate: z.iso.date(),
      origin: name.optional().describe('Omit for home'),
      days: z.int().min(1).max(LIMITS.tripDays).optional(),
      adults: z.int().min(1).max(LIMITS.tripAdults).optional(),
      budget: z.number().positive().optional(),
      currency: z.string().length(3).optional().describe('ISO code'),
      interests: z.array(name).max(10).optional(),
      pace: z.enum(['slow', 'normal', 'fast']).optional(),
      radiusKm: z.number().positive().max(50).optional().describe('Only for an outing'),
    }),
    output: z.object({
      id: z.guid(),
      title: z.string(),
      summary: z.string(),
      page: z.string().describe('The path in Errand of the whole plan, with times, offers and sources'),
    }),
    async run(input, { owner, signal }) {
      const plan = await planTrip(toRequest(owner, input), { signal, report: () => {} });
      const trip = await saveTrip(owner.id, plan);
      return { id: trip.id, title: trip.title, summary: outline(trip), page: `/trips/${trip.id}` };
    },
  }),
];
