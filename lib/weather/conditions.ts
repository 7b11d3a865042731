/** WMO weather codes, under the keys of their words in messages/weather.ts. */
const CODES = {
  clear: [0],
  mostlyClear: [1],
  partlyCloudy: [2],
  overcast: [3],
  fog: [45, 48],
  drizzle: [51, 53, 55],
  freezingRain: [56, 57, 66, 67],
  lightRain: [61],
  rain: [63],
  heavyRain: [65],
  lightSnow: [71, 77],
  snow: [73],
  heavySnow: [75],
  showers: [80, 81],
  heavyShowers: [82],
  snowShowers: [85, 86],
  thunderstorm: [95],
  hailstorm: [96, 99],
};

export type Condition = keyof typeof CODES | 'unknown';

export function conditionOf(code: number | null): Condition {
  const found = Object.entries(CODES).find(([, codes]) => code !== null && codes.includes(code));
  return (found?.[0] ?? 'unknown') as Condition;
}

export const UNITS = {
  metric: { temperature: '°C', wind: 'km/h', precipitation: 'mm' },
  imperial: { temperature: '°F', wind: 'mph', precipitation: 'in' },
};
