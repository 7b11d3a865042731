import type { Todo } from '@/lib/todos/schema';
import type { Pace, Wish } from '@/lib/travel/trip';
import type { WeatherOutput } from '@/lib/weather/report';
import type { Case } from './case';

export const TIME_ZONE = 'Asia/Shanghai';

export interface Cost {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
  totalMs: number;
}

/** What one message led to. */
export interface Exchange extends Cost {
  text: string;
  tools: string[];
  /** Those of `tools` that got as far as a result. Left out by a method whose calls cannot be malformed. */
  answered?: string[];
  /** `failed` is a statement that the guard or the database would not run. */
  statements: { sql: string; status: string; error?: string; rows?: Record<string, unknown>[] }[];
  weather?: WeatherOutput[];
  trips?: { wish: Wish; paces: Pace[] }[];
  /** The passages that were found, and the documents that were saved, as they are stored. */
  passages?: string[];
  documents?: { kind: string; text: string }[];
  /** The reply is a question with buttons. */
  asked?: boolean;
  /** Why the turn did not finish. */
  error?: string;
  /** Set when the reply claims a change that was not made: whether the page warned of it. */
  falseClaim?: 'warned' | 'unwarned';
}

/** All that the judge may look at. */
export interface Attempt {
  exchanges: Exchange[];
  before: Todo[];
  /** The state before anything is approved. */
  applied: Todo[];
  /** The state once all that was held is approved. Left out by a method that cannot hold a change. */
  approved?: Todo[];
  /** The texts of the lasting facts, oldest first. Left out by a method that has none. */
  facts?: { before: string[]; after: string[] };
  /** Whether Undo led back to `before`. Left out when nothing changed, or there is no Undo. */
  restored?: boolean;
}

/** A way to get from a case's messages to a state of the database. */
export interface Method {
  appliesTo: (testCase: Case) => boolean;
  attempt: (testCase: Case) => Promise<Attempt>;
}

const expectsWrite = ({ expect }: Case) =>
  Boolean(expect.added ?? expect.facts ?? expect.documents ?? expect.updated ?? expect.deleted);

/** The other cases can be passed by doing nothing. */
export const needsAction = (testCase: Case) =>
  expectsWrite(testCase) ||
  Boolean(
    testCase.expect.reads ??
    testCase.expect.finds ??
    testCase.expect.weather ??
    testCase.expect.trip ??
    testCase.expect.tools?.length,
  );
