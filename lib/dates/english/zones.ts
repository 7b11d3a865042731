import { rule } from './rule';

const ALIASES = {
  'America/Los_Angeles': 'pt pst pdt pacific la california',
  'America/Denver': 'mt mst mdt mountain',
  'America/Chicago': 'ct cst cdt central',
  'America/New_York': 'et est edt eastern nyc',
  'Europe/London': 'bst uk',
  'Europe/Paris': 'cet cest',
  'Asia/Kolkata': 'ist india delhi mumbai',
  'Asia/Shanghai': 'china beijing',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Singapore': 'sgt',
  'Asia/Tokyo': 'jst japan',
  'Asia/Seoul': 'kst korea',
  'Australia/Sydney': 'aest aedt',
  UTC: 'utc gmt',
};

const ZONES = new Map([
  ...Intl.supportedValuesOf('timeZone').map(
    (zone) => [zone.replace(/.*\//, '').replaceAll('_', ' ').toLowerCase(), zone] as const,
  ),
  ...Object.entries(ALIASES).flatMap(([zone, names]) =>
    names.split(' ').map((name) => [name, zone] as const),
  ),
]);

const names = [...ZONES.keys()];
const short = names.filter((name) => /^(\w{1,3}t|utc|pacific|eastern)$/.test(name));

/** A place names a zone only with "time" after it: "3pm London" may just be where to be. */
export const NAMED_ZONE = rule(
  `(?<=\\0 )\\(?(?:(${names.join('|')})(?: standard| daylight)? time|(${short.join('|')})(?![+-]\\d))\\)?`,
  ([place, abbreviation = ''], { timeZone }) => ({
    timeZone:
      abbreviation === 'cst' && timeZone === 'Asia/Shanghai' ? timeZone : ZONES.get(place || abbreviation),
    needs: 'neighbour',
  }),
);
