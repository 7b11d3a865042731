/** What a trip is made of. Dates are YYYY-MM-DD and times HH:MM, on the clock of the place where they happen. */
import type { Language } from '@/messages/catalogue';
import type { Problem } from '../errors';
import type { Point } from '../places/distance';
import type { Place } from '../places/place';
import type { Settings } from '../settings/schema';

export type Source =
  | 'openMeteo'
  | 'photon'
  | 'wikivoyage'
  | 'wikipedia'
  | 'overpass'
  | 'transitous'
  | 'railChina'
  | 'kiwi'
  | 'trivago';

export interface Money {
  amount: number;
  /** ISO 4217. */
  currency: string;
}

export interface Price {
  /** As the source gave it. */
  text: string;
  /** Null unless both the amount and its currency are certain. */
  money: Money | null;
  /** Whether it is for each traveller or for all of them. A hotel's is for the whole stay. */
  per: 'person' | 'party';
  source: Source;
  checkedAt: string;
}

export type Pace = 'slow' | 'normal' | 'fast';

/** Without a `source`, the place came from Open-Meteo's gazetteer. */
export type TripPlace = Place & { timeZone: string; source?: Source };

/** What was asked for, checked and with its gaps filled. */
export interface TripRequest {
  destination: string;
  origin: string | null;
  startDate: string;
  days: number;
  adults: number;
  budget: Money | null;
  /** The currency to ask for prices in. */
  currency: string;
  /** In the user's words: "gardens", "博物馆". */
  interests: string[];
  pace: Pace;
  /** Set for an outing: everything lies within this distance of the destination, which may be a landmark. */
  radiusKm: number | null;
  language: Language;
  units: Settings['units'];
}

/** The request, with its places found. */
export interface Wish extends Omit<TripRequest, 'destination' | 'origin'> {
  destination: TripPlace;
  origin: TripPlace | null;
}

/** A sight, or somewhere to eat. */
export interface Spot extends Point {
  id: string;
  kind: 'sight' | 'food';
  name: string;
  /** Plain text from the source, for the card and never for a model. */
  description: string | null;
  url: string | null;
  picture: string | null;
  indoor: boolean | null;
  /** Opening hours, as the source wrote them. */
  hours: string | null;
  price: Price | null;
  source: Source;
}

export interface Call {
  /** The station or airport. */
  name: string;
  date: string;
  time: string;
  timeZone: string;
}

/** One way, by train or by air. */
export interface Journey {
  id: string;
  mode: 'train' | 'flight';
  from: Call;
  to: Call;
  minutes: number;
  /** Train or flight numbers, in order. */
  services: string[];
  transfers: number;
  /** Read from a timetable that has expired. */
  estimated: boolean;
  price: Price | null;
  url: string | null;
  source: Source;
}

export interface Journeys {
  out: Journey[];
  back: Journey[];
}

export interface Hotel {
  id: string;
  name: string;
  at: Point | null;
  stars: number | null;
  /** Out of 10. */
  rating: number | null;
  price: Price | null;
  url: string | null;
  picture: string | null;
  source: Source;
}

export interface DayWeather {
  date: string;
  /** `past` is the average of earlier years, not a forecast. */
  kind: 'forecast' | 'past';
  code: number | null;
  high: number | null;
  low: number | null;
  rainChance: number | null;
  wet: boolean;
}

/** A search on another site, with the places and dates filled in. */
export interface SearchLink {
  for: 'trains' | 'flights' | 'hotels';
  site: string;
  url: string;
}

/** What one need's sources gave. `notes` says which of them failed or were off; empty with no notes is "nothing found". */
export interface Section<Found> {
  found: Found;
  notes: Problem[];
}

export interface Gathered {
  weather: Section<DayWeather[]>;
  /** Best known first. */
  spots: Section<Spot[]>;
  trains: Section<Journeys>;
  flights: Section<Journeys>;
  hotels: Section<Hotel[]>;
}

export interface Stop {
  /** A meal has no spot when no source knew of one nearby. */
  kind: 'sight' | 'lunch' | 'dinner';
  spot: Spot | null;
  start: string;
  end: string;
  /** From the stop before. An estimate from the straight-line distance. */
  travel: { km: number; minutes: number; mode: 'walk' | 'ride' } | null;
}

export interface TripDay {
  date: string;
  pace: Pace;
  stops: Stop[];
}

export interface Check {
  name: 'overlap' | 'repeat' | 'arrival' | 'distance' | 'hours' | 'budget';
  /** `unknown` when there was nothing to check with. */
  state: 'passed' | 'failed' | 'unknown';
  /** What fails. */
  faults: { date?: string; spot?: string }[];
}

/** What the user has asked to be different. */
export interface Revisions {
  /** By day, counted from 1. */
  paces: Record<number, Pace>;
  /** Ids of spots. */
  dropped: string[];
}

export interface Schedule {
  out: Journey | null;
  back: Journey | null;
  hotel: Hotel | null;
  days: TripDay[];
  /** Known costs for the whole party, one sum for each currency, and how many things have no known price. */
  costs: { known: Money[]; unknown: number };
  checks: Check[];
}

export interface Trip extends Schedule {
  id: string;
  title: string;
  wish: Wish;
  gathered: Gathered;
  links: SearchLink[];
  revisions: Revisions;
  updatedAt: string;
}

export type Need = keyof Gathered;

/** The travel tool's output. `planning` comes while it works; `unanswerable` needs another question. */
export type TravelOutput =
  | {
      status: 'planning';
      progress: Partial<Record<'places' | Need | 'schedule', 'running' | 'done' | 'failed'>>;
    }
  | { status: 'planned' | 'revised'; trip: Trip }
  | { status: 'unanswerable'; error: Problem }
  | { status: 'failed'; error: Problem; links: SearchLink[] };

export interface TravelInput {
  destination?: string;
  origin?: string;
  startDate?: string;
  days?: number;
  adults?: number;
  budget?: number;
  currency?: string;
  interests?: string[];
  pace?: Pace;
  radiusKm?: number;
  /** Changes the session's latest trip. `pace` then holds for `day`, or for every day. */
  revise?: boolean;
  day?: number;
  /** Words that name the stops to leave out. */
  drop?: string;
}
