/** A closed question: one whose grammar is a list of whole answers. The built-in model and servers both take these. */
import { generateText, type LanguageModelMiddleware, type wrapLanguageModel } from 'ai';
import { AppError } from '../errors';
import { type CallOptions, isObject, parseJson } from './parts';

export type Model = ReturnType<typeof wrapLanguageModel>;

export interface ClosedQuestion {
  /** The same from call to call, ending in worked examples that `question` and its answer continue. */
  instructions: string;
  question: string;
  /** One line each. */
  answers: string[];
}

export const answersIn = ({ providerOptions }: CallOptions) =>
  providerOptions?.closed?.answers as string[] | undefined;

export const withOdds = (answers: string[], odds: number[]) => ({
  content: [{ type: 'text' as const, text: answers[odds.indexOf(Math.max(...odds))] ?? '' }],
  providerMetadata: { closed: { odds } },
});

/** How likely the model finds each answer. A server tells only its choice, which then has all the odds. */
export async function askClosed(
  model: Model,
  { instructions, question, answers }: ClosedQuestion,
  abortSignal?: AbortSignal,
): Promise<number[]> {
  const { providerMetadata } = await generateText({
    model,
    instructions,
    prompt: question,
    temperature: 0,
    providerOptions: { closed: { answers } },
    abortSignal,
  });
  return providerMetadata?.closed?.odds as number[];
}

const gbnf = (answers: string[]) => `root ::= ${answers.map((answer) => JSON.stringify(answer)).join(' | ')}`;

const schemaOf = (answers: string[]) => ({
  type: 'object' as const,
  properties: { answer: { type: 'string' as const, enum: answers } },
  required: ['answer'],
  additionalProperties: false,
});

/** Puts closed questions to an OpenAI-compatible server, by a JSON schema or a GBNF grammar. */
export function closedOnServer(
  by: 'schema' | 'grammar',
  provider: string,
  host: string,
): LanguageModelMiddleware {
  return {
    async wrapGenerate({ params, model, doGenerate }) {
      const allowed = answersIn(params);
      if (!allowed) return doGenerate();
      const answers = allowed.map((answer) => answer.trim());
      const result = await model.doGenerate(
        by === 'grammar'
          ? { ...params, providerOptions: { [provider]: { grammar: gbnf(answers) } } }
          : {
              ...params,
              // A server holds the model to the schema, but need not show it.
              prompt: params.prompt.map((message) =>
                message.role === 'system'
                  ? { ...message, content: `${message.content}Reply in JSON: {"answer": "…"}` }
                  : message,
              ),
              responseFormat: { type: 'json', name: 'answer', schema: schemaOf(answers) },
            },
      );
      const text = result.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('');
      const reply = by === 'grammar' ? { answer: text.trim() } : parseJson(text);
      const chosen = answers.findIndex((answer) => isObject(reply) && answer === reply.answer);
      if (chosen < 0) throw new AppError('model_not_guided', { host, by });
      const odds = answers.map((_, index) => Number(index === chosen));
      return { ...result, ...withOdds(allowed, odds) };
    },
  };
}
