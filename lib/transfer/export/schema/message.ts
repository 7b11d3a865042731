import { z } from 'zod';
import { idInUrl } from '../../../documents/document';
import type { MessageMetadata } from '../../../sessions/stored-message';
import { OUTPUTS, plannedStep } from './outputs';
import { moment, problem, words } from './values';

/** The arguments that cards show. A model may have passed others, which are kept and never drawn. */
const SHOWN = ['crud', 'request', 'query', 'name', 'place', 'destination', 'specialist', 'task', 'reason'];
const input = z.looseObject({
  ...Object.fromEntries(SHOWN.map((name) => [name, words.nullish()])),
  steps: z.array(plannedStep).optional(),
});

const delegation = z.object({ parent: words, agent: words, step: words.optional() });
const call = z.object({
  type: words.regex(/^(tool-|dynamic-tool$)/),
  toolName: words.optional(),
  toolCallId: words,
  toolMetadata: z.object({ delegation: delegation.optional() }).optional(),
  input: input.optional(),
});
const written = { text: words, state: z.enum(['streaming', 'done']).optional() };

export const partSchema = z.union([
  z.object({ type: z.enum(['text', 'reasoning']), ...written }),
  z.object({ type: z.literal('step-start') }),
  z.object({
    type: z.literal('file'),
    url: words.refine(idInUrl),
    mediaType: words,
    filename: words.optional(),
  }),
  call.extend({ state: z.enum(['input-streaming', 'input-available']) }),
  call.extend({ state: z.literal('output-error'), errorText: words, input: input.catch({}) }),
  ...Object.entries(OUTPUTS).map(([type, output]) =>
    call.extend({
      type: z.literal(type),
      state: z.literal('output-available'),
      output,
      preliminary: z.boolean().optional(),
    }),
  ),
]);

const count = z.number();
const details = z.object({
  totalMs: count,
  firstTokenMs: count.optional(),
  runs: z.array(z.object({ agent: words, state: z.enum(['running', 'finished', 'stopped', 'failed']) })),
  steps: z.array(
    z.object({ agent: words, ms: count, inputTokens: count, outputTokens: count, tools: z.array(words) }),
  ),
});

const metadata = z
  .object({
    createdAt: moment,
    // Nobody is writing an imported reply.
    state: z
      .enum(['running', 'finished', 'stopped', 'failed', 'interrupted'])
      .transform((state) => (state === 'running' ? 'interrupted' : state)),
    error: problem,
    nothingSaved: z.boolean(),
    quick: z.boolean(),
    choices: z.array(z.object({ label: words, detail: words.optional(), message: words })),
    offerModel: z.boolean(),
    speaker: words,
    details,
  })
  .partial() satisfies z.ZodType<MessageMetadata>;

/** Its parts are read one by one, so that a damaged card does not cost the chat. */
export const messageSchema = z.object({
  id: words.regex(/^\P{Cc}{1,200}$/u),
  role: z.enum(['user', 'assistant']),
  parts: z.array(z.unknown()),
  metadata,
  createdAt: moment,
});
