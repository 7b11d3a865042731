import { type Tool, tool } from 'ai';
import { z } from 'zod';
import type { Owner } from '../settings/schema';
import type { WeatherInput, WeatherOutput } from './report';
import { summarise } from './summary';
import { getWeather } from './weather';

// Small models fill a field that they mean to leave out with null, "" or 0, and put numbers in quotes.
const toText = (value: unknown) =>
  (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : value) || undefined;
const toCount = (value: unknown) => (Number(value) >= 1 ? Math.ceil(Number(value)) : undefined);

const inputSchema = z.object({
  place: z.preprocess(toText, z.string().optional()).optional().describe('City[, region]. Omit for home'),
  date: z.preprocess(toText, z.string().optional()).optional().describe('First day, YYYY-MM-DD'),
  days: z.preprocess(toCount, z.number().optional()).optional().describe('1-16'),
});

export const weatherTool = (owner: Owner): Tool<WeatherInput, WeatherOutput> =>
  tool({
    description: 'Weather and air quality, now and up to 16 days ahead.',
    inputSchema,
    execute: (input, { abortSignal }) => getWeather(owner, input, abortSignal),
    toModelOutput: ({ output }) => ({ type: 'text', value: summarise(output) }),
  });
