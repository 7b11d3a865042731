import type { EmbeddingModel } from 'ai';
import type { ClosedQuestion } from '../models/closed';
import type { Answer, Call, Context } from '../quick/answer';
import type { Crud } from '../sql/description';
import type { Cues } from './cues/cues';

/** Puts a closed question to the model, and gives each answer's odds. */
export type Ask = (question: ClosedQuestion) => Promise<number[]>;

/** What a guided turn is carried out with. */
export interface Guide extends Context {
  cues: Cues;
  ask: Ask;
  embedder?: EmbeddingModel;
  /** Calls a table's tool. Its nested model comes to the statement by the questions that `write` asks of it. */
  call: <Tool extends 'todo' | 'memory'>(
    tool: Tool,
    input: { crud: Crud; request: string },
    write: (ask: Ask) => Promise<string> | string,
  ) => Promise<Extract<Call, { tool: Tool }>>;
}

export interface Reply extends Omit<Answer, 'sure'> {
  /** The job needs a larger model. */
  offerModel?: true;
}

/** Thrown wherever a request turns out to be unclear, so that it ends in a question and not in a write. */
export class Doubt extends Error {
  constructor(readonly reply: Reply) {
    super(reply.text);
  }
}

/** The likeliest of `options`, which are in the order of `odds`. */
export function likeliest<Option>(options: readonly Option[], odds: number[]) {
  const best = Math.max(...odds);
  return { option: options[odds.indexOf(best)] as Option, odds: best };
}
