/** Weather and trips. The model only points at the place: the rules read the rest. */
import { factsForPrompt } from '../memory/facts';
import { lastCall } from '../quick/asked';
import { takeDays } from '../quick/dates';
import { GRAMMARS } from '../quick/read';
import { travel } from '../quick/trip';
import { readRevision, readTrip, toNumber } from '../quick/trip-request';
import { forecast } from '../quick/weather';
import { latestTrip } from '../travel/store';
import type { TravelInput } from '../travel/trip';
import type { WeatherInput } from '../weather/report';
import { Doubt, type Guide, likeliest, type Reply } from './guide';
import { namingWords } from './likeness';
import { placeAnswer, placeInstructions, placeQuestion } from './prompts/place';
import type { Request } from './requests';
import { closedUp, undated } from './text';
import { line } from './wording';

const LONGEST = { words: 4, characters: 8 };
const READ_CHARACTERS = 120;

/** Every stretch of words that could be a name. */
function namesIn(text: string): string[] {
  const units = [...text.matchAll(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}'-])+/gu)];
  return units.flatMap((first, at) => {
    const isHan = /\p{sc=Han}/u.test(first[0]);
    return units
      .slice(at + Number(isHan), at + (isHan ? LONGEST.characters : LONGEST.words))
      .map((last) => text.slice(first.index, last.index + last[0].length))
      .filter((name) => (isHan ? /^\p{sc=Han}+$/u : /^[^\uFFFC?!;]+$/).test(name));
  });
}

async function placeIn(message: string, guide: Guide): Promise<string | undefined> {
  const text = undated(message.slice(0, READ_CHARACTERS), guide);
  const { weatherWords } = GRAMMARS[guide.language];
  const names = [...new Set(namesIn(text))].filter(
    (name) => namingWords(name.replace(new RegExp(weatherWords, 'gi'), ' ')).length > 0,
  );
  if (names.length === 0) return undefined;
  const odds = await guide.ask({
    instructions: placeInstructions(guide.language),
    question: placeQuestion(closedUp(text)),
    answers: [...names.map(placeAnswer), placeAnswer()],
  });
  return likeliest<string | undefined>(names, odds).option;
}

async function rememberedHome({ owner, cues }: Guide): Promise<string | undefined> {
  if (owner.homeCity) return undefined;
  return (await factsForPrompt(owner.id))
    .map(({ text }) => cues.facts.home.exec(text)?.groups?.place)
    .find(Boolean);
}

export async function weather({ text }: Request, guide: Guide): Promise<Reply> {
  const last = await lastCall(guide);
  const before = last?.type === 'tool-weather' ? (last.input as WeatherInput) : {};
  const { date, days } = takeDays(text, guide);
  const place = (await placeIn(text, guide)) ?? before.place ?? (await rememberedHome(guide));
  const when = date ? { date, days } : guide.cues.likewise.test(text) ? before : {};
  return forecast({ ...when, ...(place && { place }) }, guide);
}

async function revisionIn(text: string, guide: Guide): Promise<TravelInput | undefined> {
  const { slow, fast, tooSlow, day } = guide.cues.trip;
  if (!(await latestTrip(guide.owner.id, guide.sessionId))) return undefined;
  const pace =
    slow.test(text) && !tooSlow.test(text)
      ? 'slow'
      : tooSlow.test(text) || fast.test(text)
        ? 'fast'
        : undefined;
  const { n, nth } = day.exec(text)?.groups ?? {};
  return readRevision(text, guide) ?? (pace && { revise: true, day: toNumber(n ?? nth), pace });
}

export async function trip({ text }: Request, guide: Guide): Promise<Reply> {
  const wish = readTrip(text, guide);
  const revision = wish.startDate ? undefined : await revisionIn(text, guide);
  const destination =
    revision || (wish.radiusKm && wish.destination) ? wish.destination : await placeIn(text, guide);
  const origin = wish.origin === destination ? undefined : wish.origin;
  const answer = await travel(revision ?? { ...wish, destination, origin }, guide);
  if (!answer) throw new Doubt({ text: line(guide, 'unchanged') });
  return answer;
}
