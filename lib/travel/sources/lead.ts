import { kmBetween, type Point } from '../../places/distance';
import { clip } from '../../text/clip';
import type { Spot, Wish } from '../trip';

const CITY_RADIUS_KM = 25;
const MAX_DESCRIPTION = 300;

/** A spot as one source knows it, with what helps to match it with another source's and to rank it. */
export interface Lead {
  spot: Spot;
  wikidata: string | null;
  /** Its other names. */
  aliases: string[];
  /** From 0 to 1. */
  fame: number;
}

export const withinReach = (point: Point, { destination, radiusKm }: Wish) =>
  kmBetween(point, destination) <= (radiusKm ?? CITY_RADIUS_KM);

export const shortened = (text: string | undefined): string | null =>
  clip(text?.trim() ?? '', MAX_DESCRIPTION) || null;

/** What a source's requests brought, and how the others failed. */
export interface Findings<Found> {
  found: Found[];
  errors: unknown[];
}
