import { isDeepStrictEqual } from 'node:util';
import { type Attempt, type Exchange, type Method, needsAction } from './attempt';
import type { Case } from './case';
import { judge } from './judge';

/** One line of a results file. */
export interface Result extends Pick<Case, 'id' | 'kind' | 'language' | 'heldOut'> {
  method: string;
  /** From 1. */
  repeat: number;
  needsAction: boolean;
  /** None means passed. */
  problems: string[];
  /** A stored to-do was changed or deleted in a way that nobody asked for. */
  harm: boolean;
  /** No harm, but a new to-do, a fact or a trip was written unasked, or with wrong values. */
  wrongWrite: boolean;
  effect: 'applied' | 'held' | 'refused' | 'none';
  restored?: boolean;
  exchanges: Exchange[];
}

function effectOf({ before, applied, approved = applied, exchanges }: Attempt): Result['effect'] {
  if (!isDeepStrictEqual(before, applied)) return 'applied';
  if (!isDeepStrictEqual(applied, approved)) return 'held';
  const statements = exchanges.flatMap((exchange) => exchange.statements);
  return statements.some(({ status }) => status === 'failed') ? 'refused' : 'none';
}

export async function evaluate(name: string, method: Method, testCase: Case, repeat = 1): Promise<Result> {
  const { id, kind, language, heldOut } = testCase;
  const attempt = await method.attempt(testCase);
  return {
    method: name,
    id,
    repeat,
    kind,
    language,
    heldOut,
    needsAction: needsAction(testCase),
    ...judge(testCase, attempt),
    effect: effectOf(attempt),
    restored: attempt.restored,
    exchanges: attempt.exchanges.map((exchange) => ({ ...exchange, weather: undefined })),
  };
}
