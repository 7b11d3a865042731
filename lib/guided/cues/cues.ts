import type { Intent } from '../requests';

/** What code can tell from a message's words alone. It checks the model's answers against these. */
export interface Cues {
  /** Words that speak for an intent. */
  intents: Partial<Record<Intent | 'change', RegExp>>;
  /** Words that ask for a new to-do, and for nothing else. */
  adds: RegExp;
  /** Words that ask for the weather, and for a new name. */
  forecast: RegExp;
  renames: RegExp;
  undoes: RegExp;
  /** Words that ask to tick one off. */
  ticks: RegExp;
  /** "Cancel" and the like, which ask for a delete only with nothing but the to-do's name beside them. */
  cancels: RegExp;
  /** A part of a to-do, whose removal is no delete. */
  field: RegExp;
  /** What is done ahead of an appointment, and does not end it. */
  arranges: RegExp;
  /** Put as a question, and not as a polite order. */
  question: RegExp;
  /** A prohibition or a supposition. */
  holdsBack: RegExp;
  /** A denial; anything else that says it is not done yet; the past tense. */
  denies: RegExp;
  unfinished: RegExp;
  past: RegExp;
  /** Says that the last message named the wrong thing. */
  corrects: RegExp;
  /** Somebody else did it, and not for the user. */
  someoneElse: RegExp;
  /** Goes on from the last message: "and the bread too". */
  likewise: RegExp;
  yes: RegExp;
  no: RegExp;

  /** Where one clause ends and the next begins. */
  clause: RegExp;
  /** Turns of speech whose words name nothing. */
  phrases: RegExp;
  /** Words that say nothing of which to-do is meant, and words that say little. Chinese is read by its characters. */
  small: RegExp;
  weak: RegExp;

  /** The to-do last spoken of, several of them, and one by its place on a card. */
  it: RegExp;
  several: RegExp;
  /** Such a word with the word after it, which may make it no pronoun. */
  determiner: RegExp;
  /** Speaks of a to-do as one that is there already: "the gym one". */
  stored: RegExp;
  /** All that may stand beside a to-do's name in a clause that says nothing about it. */
  bare: RegExp;
  both: RegExp;
  ordinals: RegExp[];
  last: RegExp;
  /** A whole class of to-dos, and what follows to spare some. */
  every: RegExp;
  /** Those of them that need nothing more to mean all to-dos. */
  everything: RegExp;
  except: RegExp;
  filters: Record<'overdue' | 'done' | 'anyState' | 'undated' | 'count', RegExp>;
  /** "Which mention Marta". Group `topic`. */
  about: RegExp;
  priorities: Record<'low' | 'normal' | 'high', RegExp>;

  /** Never part of a title; not at its start; not at its end. */
  filler: RegExp;
  lead: RegExp;
  trail: RegExp;
  /** The verb of "put … on my list". */
  putting: RegExp;
  /** A title may begin after these, when what comes before them is not known to be filler. */
  opensTitle: RegExp;

  move: {
    /** Groups `n` and `unit`. */
    amount: RegExp;
    /** A shift by one day or week that names no amount. */
    next: RegExp;
    earlier: RegExp;
    later: RegExp;
    /** What stands before the new date. */
    toward: RegExp;
    /** A date that is turned down. */
    rejected: RegExp;
    /** Says which half of the day. */
    half: RegExp;
    /** A number that can only be an hour. Group `n`. */
    hour: RegExp;
    undated: RegExp;
    untimed: RegExp;
    /** Between a date and the one that replaces it. */
    secondThought: RegExp;
  };
  /** Groups `from` and `to`: the words that name the to-do or its wrong part, and the new words. */
  rename: RegExp[];
  note: RegExp[];
  tag: RegExp[];

  facts: Record<'filler' | 'corrects' | 'recall' | 'home', RegExp>;
  trip: Record<'slow' | 'fast' | 'tooSlow' | 'day', RegExp>;
}
