import { z } from 'zod';
import { type Provider, PROVIDERS } from './providers';

/** One spelling for each address, since a key is bound to it. People often paste the whole endpoint. */
export const normalBaseUrl = (address: string) =>
  new URL(address).href.replace(/(\/chat\/completions)?\/*$/, '');

const baseUrl = z
  .url({ protocol: /^https?$/, abort: true })
  .max(2000)
  .refine((address) => !/[?#]|^[^/]*\/\/[^/]*@/.test(address), 'leave out any password, ? or #')
  .transform(normalBaseUrl);

export const serverSchema = z.object({
  baseUrl,
  /** Left out: the key that Errand already has for this very address, if any. Empty: no key. */
  apiKey: z
    .string()
    .trim()
    .max(4000)
    .regex(/^[!-~]*$/, 'a key has no spaces and only ASCII characters')
    .optional(),
});

/** How a small model's server is made to keep to the guided turn's answers. `off` is the tool loop. */
export type Guided = NonNullable<Connection['guided']>;

export const connectionSchema = serverSchema.extend({
  provider: z.enum(PROVIDERS).default('custom'),
  model: z.string().trim().min(1).max(200),
  contextTokens: z.int().min(1024).max(10_000_000).nullish(),
  guided: z.enum(['schema', 'grammar', 'off']).optional(),
});

export type Server = z.infer<typeof serverSchema>;
export type Connection = z.infer<typeof connectionSchema>;

/** All that the browser learns of the connection. */
export interface ConnectionView {
  source: 'environment' | 'saved';
  provider: Provider;
  baseUrl: string;
  /** Null: the server's first. */
  model: string | null;
  /** Null: the provider's default. */
  contextTokens: number | null;
  key: 'none' | 'set' | 'unreadable';
  guided: Guided;
}

export interface ModelStatus {
  connection: ConnectionView | null;
  /** Environment settings that win over what is saved. */
  overrides: string[];
}
