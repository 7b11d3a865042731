export interface WeatherInput {
  place?: string;
  date?: string;
  days?: number;
}

export type WeatherOutput = { status: 'ok' } | { status: 'failed' };
