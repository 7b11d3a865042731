import type { Problem } from '../errors';
import type { Place } from '../places/place';
import type { Settings } from '../settings/schema';

export interface WeatherInput {
  place?: string;
  date?: string;
  days?: number;
}

// Any reading can be missing. Dates (YYYY-MM-DD) and times (HH:MM) are on the place's own clock, and `code` is a WMO code.

export interface Hour {
  time: string;
  code: number | null;
  isDay: boolean;
  temperature: number | null;
  rainChance: number | null;
}

export interface Day {
  date: string;
  code: number | null;
  high: number | null;
  low: number | null;
  rainChance: number | null;
  precipitation: number | null;
  wind: number | null;
  uvIndex: number | null;
  sunrise: string | null;
  sunset: string | null;
  hours: Hour[];
}

export interface Now {
  date: string;
  time: string;
  code: number | null;
  isDay: boolean;
  temperature: number | null;
  feelsLike: number | null;
  humidity: number | null;
  wind: number | null;
}

export interface Air {
  scale: 'us' | 'european';
  index: number;
  /** From 0, the scale's best band, to 5. */
  band: 0 | 1 | 2 | 3 | 4 | 5;
  pm25: number | null;
}

export interface WeatherReport {
  status: 'ok';
  place: Place;
  units: Settings['units'];
  /** The place's date when the report was made. */
  today: string;
  now: Now | null;
  air: Air | null;
  /** The days asked about. `cutShort` says that more were wanted than the forecast has. */
  asked: { first: string; last: string; cutShort: boolean };
  /** Those days and their neighbours, at least a week. */
  days: Day[];
}

/** `unanswerable` needs another question (no such place, a date out of reach); `failed` may work on another try. */
export type WeatherOutput = WeatherReport | { status: 'unanswerable' | 'failed'; error: Problem };
