export interface Place {
  name: string;
  /** The state or province. */
  region: string | null;
  country: string | null;
  countryCode: string | null;
  latitude: number;
  longitude: number;
  timeZone: string | null;
}

/** What tells this place from its namesakes: “Texas”, “United States”. Shanghai is not said to be in Shanghai. */
export function surroundings({ name, region, country }: Place): string[] {
  const ownRegion = region?.replace(/ Municipality$|市$/, '') === name.replace(/市$/, '');
  return [ownRegion ? null : region, country === name ? null : country].filter((part) => part !== null);
}
