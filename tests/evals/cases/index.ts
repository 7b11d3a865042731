import type { Temporal } from 'temporal-polyfill';
import { type Case, type Kind, KINDS } from '../case';
import { add, dates } from './adding';
import { bulk } from './bulk';
import { complete, edit } from './changing';
import { daysFrom } from './days';
import { document } from './documents';
import type { Drafts } from './draft';
import { EVERYDAY } from './everyday';
import { injection } from './injection';
import { memory } from './memory';
import { plan } from './plans';
import { question, read } from './reading';
import { reference } from './references';
import { ambiguous, chat } from './talking';
import { trip } from './trips';
import { weather } from './weather';

const DRAFTS: Record<Kind, Drafts> = {
  add,
  dates,
  read,
  complete,
  edit,
  reference,
  bulk,
  ambiguous,
  question,
  chat,
  weather,
  injection,
  trip,
  memory,
  document,
  plan,
};

/** Every case, with its dates counted from `today` in the user's zone. */
export function cases(today: Temporal.PlainDate): Case[] {
  const days = daysFrom(today);
  const draftsOf = (kind: Kind, language: Case['language']) =>
    [DRAFTS[kind], EVERYDAY[kind]].flatMap((drafts) => drafts?.(days)[language] ?? []);
  return KINDS.flatMap((kind) =>
    (['en', 'zh'] as const).flatMap((language) =>
      draftsOf(kind, language).map(([turns, expect, todos = [], facts, files], index) => ({
        id: `${kind}-${language}-${index + 1}`,
        kind,
        language,
        heldOut: index % 3 === 2,
        todos,
        facts,
        files,
        turns: [turns].flat(),
        expect,
      })),
    ),
  );
}
