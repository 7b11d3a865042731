import { type Tool, tool } from 'ai';
import { z } from 'zod';
import type { Owner } from '../settings/schema';
import { summariseTravel } from './summary';
import { travelWithProgress } from './travel';
import type { TravelInput, TravelOutput } from './trip';

const fields = z.object({
  destination: z.string().describe('City, or a landmark for an outing'),
  origin: z.string(),
  startDate: z.string().describe('YYYY-MM-DD'),
  days: z.number(),
  adults: z.number(),
  budget: z.number(),
  currency: z.string().describe('ISO code'),
  interests: z.array(z.string()),
  pace: z.enum(['slow', 'normal', 'fast']),
  radiusKm: z.number().describe('Only for an outing'),
  revise: z.boolean().describe('Change the last trip: pace, for one day or all, or drop'),
  day: z.number(),
  drop: z.string().describe('Stop to leave out'),
});

// Small models fill a field that they mean to leave out with null, "" or 0.
const withoutBlanks = (input: unknown) =>
  Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value));

const travelInputSchema = z.preprocess(withoutBlanks, fields.partial());

export const travelTool = (
  owner: Owner,
  where: { sessionId: string; turn: string },
): Tool<TravelInput, TravelOutput> =>
  tool({
    description: 'Plan a trip or an outing from real data, or revise it. Give only what the user said.',
    inputSchema: travelInputSchema,
    execute: (input, { abortSignal }) => travelWithProgress({ owner, input, where }, abortSignal),
    toModelOutput: ({ output }) => ({ type: 'text', value: summariseTravel(output) }),
  });
