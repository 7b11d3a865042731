import { parseArgs } from 'node:util';
import { z } from 'zod';

const USAGE = `npm run eval -- [options]
  --base-url URL  an OpenAI-compatible endpoint (default: OPENAI_BASE_URL; the key is OPENAI_API_KEY)
  --model NAME    default: OPENAI_MODEL
  --model-file F  run the built-in model on this GGUF file (default: ERRAND_MODEL_FILE)
  --filter REGEX  only cases whose id matches, such as "^add-zh"; "tuning" and "held-out" match too
  --method NAME   errand, baseline, sql or loop; may be repeated (default: errand and baseline)
  --repeats K     run each case K times, for pass^k
  --out FILE      the results (default: eval-results/MODEL.jsonl)
  --resume        keep the results that the file has, and run the rest`;

const schema = z.object({
  'base-url': z.string().optional(),
  model: z.string().optional(),
  'model-file': z.string().optional(),
  filter: z
    .string()
    .default('')
    .transform((pattern) => new RegExp(pattern)),
  method: z.array(z.enum(['errand', 'baseline', 'sql', 'loop'])).default(['errand', 'baseline']),
  repeats: z.coerce.number().int().min(1).default(1),
  out: z.string().optional(),
  resume: z.boolean().default(false),
});

export function readOptions(args: string[]) {
  const text = { type: 'string' } as const;
  const single = {
    'base-url': text,
    model: text,
    'model-file': text,
    filter: text,
    repeats: text,
    out: text,
  };
  try {
    const { values } = parseArgs({
      args,
      options: { ...single, method: { ...text, multiple: true }, resume: { type: 'boolean' } },
    });
    return schema.parse(values);
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`${problem}\n\n${USAGE}`, { cause });
  }
}

export type Options = ReturnType<typeof readOptions>;
