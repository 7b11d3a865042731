import { generateText, type LanguageModel, type ModelMessage } from 'ai';
import { databaseError, QUERY_CANCELED } from '@/db/engine';
import { isAppError } from '../errors';
import { LIMITS } from '../limits';
import { isCutOff } from '../models/cut-off';
import type { Crud, TableDescription } from './description';
import { guard } from './guard';
import { repairRequest, sqlInstructions, sqlRequest } from './prompt';

export interface Question {
  client: LanguageModel;
  table: TableDescription;
  crud: Crud;
  request: string;
  /** What else the model needs to know, under headings. */
  background: Record<string, string>;
  signal?: AbortSignal;
}

/** What is left may be valid and mean something else: `id = 4` for `id = 41`, or no WHERE at all. */
const CUT_OFF = 'The reply was cut off before its end. Write a shorter statement, and nothing else.';

/** What the statement itself got wrong, as opposed to a database or a model that is down. */
function mistake(error: unknown): string | undefined {
  if (isAppError(error)) return error.status === 422 ? error.message : undefined;
  const failure = databaseError(error);
  // The statement's timeout, the view's deadline and the watchdog each word this differently, and none gives the limit.
  if (failure?.code === QUERY_CANCELED)
    return `The statement ran past the limit of ${LIMITS.statementMs / 1000} seconds. Write a simpler one.`;
  return failure && /^(0A|2[0-9]|4[24]|54|P0)/.test(failure.code) ? failure.message : undefined;
}

/** Has the nested model write one statement, and runs it if the guard agrees. A mistake goes back to the model once. */
export async function askInSql<Result>(
  question: Question,
  run: (sql: string) => Promise<Result>,
): Promise<Result | { status: 'failed'; sql: string; error: string }> {
  const { client, table, crud, signal } = question;
  const messages: ModelMessage[] = [{ role: 'user', content: sqlRequest(question) }];

  for (let repairs = 1; ; repairs--) {
    const { text, finishReason } = await generateText({
      model: client,
      instructions: sqlInstructions(table),
      messages,
      abortSignal: signal,
    });
    const verdict = await guard(text, crud, table);
    let error = isCutOff(finishReason) ? CUT_OFF : verdict.ok ? undefined : verdict.reason;
    try {
      if (error === undefined) return await run(verdict.sql);
    } catch (thrown) {
      error = mistake(thrown);
      if (error === undefined) throw thrown;
    }
    if (repairs === 0) return { status: 'failed', sql: verdict.sql, error: error ?? '' };
    messages.push(
      { role: 'assistant', content: verdict.sql || '(nothing)' },
      { role: 'user', content: repairRequest(error ?? '') },
    );
  }
}
