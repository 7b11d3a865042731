import { timeZoneSchema } from '../../settings/schema';

/** Windows' names, less their " Standard Time". A rarer one is read from the file's own definition. */
const WINDOWS = new Map(
  Object.entries({
    hawaiian: 'Pacific/Honolulu',
    alaskan: 'America/Anchorage',
    pacific: 'America/Los_Angeles',
    'us mountain': 'America/Phoenix',
    mountain: 'America/Denver',
    central: 'America/Chicago',
    eastern: 'America/New_York',
    atlantic: 'America/Halifax',
    'sa pacific': 'America/Bogota',
    'e. south america': 'America/Sao_Paulo',
    gmt: 'Europe/London',
    greenwich: 'Atlantic/Reykjavik',
    'w. europe': 'Europe/Berlin',
    romance: 'Europe/Paris',
    'central europe': 'Europe/Budapest',
    'central european': 'Europe/Warsaw',
    gtb: 'Europe/Bucharest',
    fle: 'Europe/Kiev',
    'south africa': 'Africa/Johannesburg',
    israel: 'Asia/Jerusalem',
    turkey: 'Europe/Istanbul',
    russian: 'Europe/Moscow',
    arab: 'Asia/Riyadh',
    arabian: 'Asia/Dubai',
    india: 'Asia/Kolkata',
    'se asia': 'Asia/Bangkok',
    china: 'Asia/Shanghai',
    singapore: 'Asia/Singapore',
    taipei: 'Asia/Taipei',
    'w. australia': 'Australia/Perth',
    tokyo: 'Asia/Tokyo',
    korea: 'Asia/Seoul',
    'cen. australia': 'Australia/Adelaide',
    'e. australia': 'Australia/Brisbane',
    'aus eastern': 'Australia/Sydney',
    'new zealand': 'Pacific/Auckland',
  }),
);

/** Also finds the zone at the end of a path, as in /mozilla.org/20050126_1/America/New_York. */
export function findZone(name: string): string | undefined {
  const path = name.split('/');
  const windows = WINDOWS.get(name.toLowerCase().replace(/ standard time$/, ''));
  return [windows, name, path.slice(-3).join('/'), path.slice(-2).join('/')]
    .map((candidate) => timeZoneSchema.safeParse(candidate).data)
    .find(Boolean);
}
