/** Lasting facts about the user. One is stored unasked only after a question. */
import type { Fact } from '../memory/fact';
import { listFacts } from '../memory/facts';
import { stemOf } from '../quick/match';
import { commandFor } from './buttons';
import { Doubt, type Guide, type Reply } from './guide';
import { namingWords, rank } from './likeness';
import { pick } from './pick';
import type { Request } from './requests';
import { literal, withIds } from './sql';
import { closedUp, hiding } from './text';
import { closing, line, quoted } from './wording';

const stored = async (words: string, guide: Guide) =>
  rank(words, (await listFacts(guide.owner)).items, ({ text }) => text, guide);

/** What follows "remember", or else what leads up to it. */
function factIn(text: string, { cues: { facts, intents } }: Guide): string {
  const words = hiding(text, facts.filler);
  const after = closedUp(words.slice(Math.max(0, text.search(intents.remember as RegExp))));
  return namingWords(after).length > 0 ? after : closedUp(words);
}

/** The one stored fact that begins with the same subject, if there is just one. */
async function outdatedBy(fact: string, { owner, cues }: Guide): Promise<Fact[]> {
  const subjectOf = (text: string) =>
    cues.facts.home.test(text) ? 'home' : stemOf(namingWords(text)[0] ?? text);
  const same = (await listFacts(owner)).items.filter(({ text }) => subjectOf(text) === subjectOf(fact));
  return same.length === 1 ? same : [];
}

export async function remember({ text, ids, sure }: Request, guide: Guide): Promise<Reply> {
  const { facts, intents } = guide.cues;
  if (facts.recall.test(text)) {
    const call = await guide.call(
      'memory',
      { crud: 'r', request: text },
      () => 'SELECT * FROM facts ORDER BY id',
    );
    return {
      call,
      text: line(guide, 'recalled', { count: 'rows' in call.output ? call.output.rows.length : 0 }),
    };
  }
  const fact = ids ? text : factIn(text, guide);
  if (!fact) throw new Doubt({ text: line(guide, 'rememberWhat') });
  const old = ids?.map((id) => ({ id })) ?? (facts.corrects.test(text) ? await outdatedBy(fact, guide) : []);

  if (!ids && !(sure && (intents.remember?.test(text) || old.length > 0))) {
    const message = commandFor(
      'remember',
      old.map(({ id }) => id),
      fact,
      guide,
    );
    const question = line(guide, 'confirm', { intent: 'remember', title: quoted(fact) });
    throw new Doubt({ text: question, choices: [{ label: line(guide, 'rememberIt'), message }] });
  }
  const call = await guide.call('memory', { crud: old.length > 0 ? 'u' : 'c', request: text }, () =>
    old.length > 0
      ? `UPDATE facts SET text = ${literal(fact)} WHERE ${withIds(old)}`
      : `INSERT INTO facts (text) VALUES (${literal(fact)})`,
  );
  return { call, text: closing(call, guide) };
}

export async function forget({ text, ids, sure }: Request, guide: Guide): Promise<Reply> {
  const { intents } = guide.cues;
  const call = await guide.call('memory', { crud: 'd', request: text }, async (ask) => {
    if (ids) return `DELETE FROM facts WHERE ${withIds(ids.map((id) => ({ id })))}`;
    const picked = await pick(text, await stored(text, guide), ask, guide);
    if (picked.sure && sure && (intents.forget?.test(text) || intents.delete?.test(text)))
      return `DELETE FROM facts WHERE ${withIds(picked.rows)}`;
    const choices = picked.rows.map(({ id, text: label }) => ({
      label,
      message: commandFor('forget', [id], '', guide),
    }));
    throw new Doubt({ text: line(guide, choices.length > 0 ? 'forgetWhich' : 'noSuchFact'), choices });
  });
  return { call, text: closing(call, guide) };
}
