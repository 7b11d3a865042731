/** How clearly the words are about a to-do: they name the list, use one of its verbs, or only might be. */
export type Evidence = 'named' | 'verb' | 'hint';

interface About<Kind> {
  kind: Kind;
  text: string;
  evidence: Evidence;
}

/** What a message asks for. Dates stay words here, and titles have not been looked up yet. */
export type Command =
  | About<'add'>
  | About<'complete' | 'delete'>
  | (About<'move'> & { when: string })
  | About<'list'>
  | About<'find'>
  | About<'weather'>
  | { kind: 'undo' };

export type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;

/** A way to say a command. The pattern's groups are `text` and `when`. */
export interface Rule {
  kind: Command['kind'];
  evidence: Evidence;
  pattern: RegExp;
}

export interface Grammar {
  /** What comes before and after a command without changing it. */
  opening: RegExp;
  closing: RegExp;
  /** The first that matches wins. */
  rules: Rule[];
  /** The to-do that was last spoken of. */
  it: RegExp;
  /** Words that name nothing, if a title has no others: "something", "this item". */
  vague: RegExp;
  /** Things that other apps keep, and places to put them: songs, contacts, reservations. */
  elsewhere: RegExp;
  /** A second request, or a condition, within a title. */
  compound: RegExp;
  /** What joins two things in one sentence. */
  and: RegExp;
  overdue: RegExp;
  done: RegExp;
  week: RegExp;
  tag: RegExp;
  /** The words of a question about the list, or the weather, that do not narrow it. */
  listWords: RegExp;
  weatherWords: RegExp;
  /** Where a forecast's place is announced, in a language that does so. */
  place?: RegExp;
}

/** A pattern that may span lines, each line's indent being left out. Case does not matter. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts).replace(/\n */g, ''), 'i');
}

export const rules = (kind: Rule['kind'], evidence: Evidence, ...patterns: RegExp[]): Rule[] =>
  patterns.map((each) => ({ kind, evidence, pattern: each }));
