import type { Candidate } from './geocoding';
import { fold, withoutSuffix } from './names';

/** Postal abbreviations, by country. */
const ABBREVIATIONS: Record<string, string> = {
  US: `AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,
    DC District of Columbia, DC Washington D.C., FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois,
    IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts,
    MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada,
    NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio,
    OK Oklahoma, OR Oregon, PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee,
    TX Texas, UT Utah, VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming`,
  CA: `AB Alberta, BC British Columbia, MB Manitoba, NB New Brunswick, NL Newfoundland and Labrador,
    NS Nova Scotia, NT Northwest Territories, NU Nunavut, ON Ontario, PE Prince Edward Island, QC Quebec,
    SK Saskatchewan, YT Yukon`,
  AU: `ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland,
    SA South Australia, TAS Tasmania, VIC Victoria, WA Western Australia`,
};

/** Everyday names that neither the gazetteer nor `Intl` gives. */
const COUNTRY_NAMES: Record<string, string[]> = {
  US: ['USA', 'America', 'United States of America'],
  GB: ['Britain', 'Great Britain'],
  CN: ['PRC'],
  HK: ['China', '中国'],
  MO: ['China', '中国', 'Macau'],
  KR: ['Korea'],
  NL: ['Holland'],
  AE: ['UAE', '阿联酋'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
};

const COUNTRY_NAMERS = ['en', 'zh'].flatMap((language) =>
  (['long', 'short'] as const).map((style) => new Intl.DisplayNames(language, { type: 'region', style })),
);

// People add or leave out these words freely: “Zhejiang Province”, “Île-de-France Region”.
const GENERIC_WORDS = /\b(the|(state|province) of|state|province|region|prefecture|county|municipality)\b/gi;

const key = (name: string) => fold(name.replace(GENERIC_WORDS, ''));

function abbreviations(country: string, region: string): string[] {
  const entries = ABBREVIATIONS[country]?.split(',').map((entry) => entry.trim().split(' ')) ?? [];
  return entries.flatMap(([short = '', ...words]) => (key(words.join(' ')) === key(region) ? [short] : []));
}

function areaNames({ country_code, country, admin1, admin2, admin3 }: Candidate): string[] {
  const code = country_code ?? '';
  return [
    ...[code, country, admin1, admin2, admin3].flatMap((name) => (name ? [name, withoutSuffix(name)] : [])),
    ...(/^[A-Z]{2}$/.test(code) ? COUNTRY_NAMERS.map((namer) => namer.of(code) ?? '') : []),
    ...(COUNTRY_NAMES[code] ?? []),
    ...abbreviations(code, admin1 ?? ''),
  ].map(key);
}

/** Whether all of `within` is names of areas around the place, in any order: “Maine USA”, 中国浙江省. */
export function liesWithin(candidate: Candidate, within: string): boolean {
  const covers = (rest: string, names: string[]): boolean =>
    rest === '' ||
    names.some(
      (name) =>
        rest.startsWith(name) &&
        covers(
          rest.slice(name.length).replace(/^(自治区|[省市区县州])/, ''),
          names.filter((other) => other !== name),
        ),
    );
  return within === '' || covers(key(within) || within, [...new Set(areaNames(candidate))].filter(Boolean));
}
