import { z } from 'zod';
import type { BuiltInId, BuiltInModel } from '../built-in/catalogue';
import type { Progress } from '../built-in/progress';
import type { Problem } from '../errors';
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

export type RuntimeState = 'unloaded' | 'loading' | 'warming' | 'ready' | 'failed';

/** A model that Errand can download, and how far it has got. */
export interface BuiltInView extends Omit<BuiltInModel, 'file'> {
  id: BuiltInId;
  downloaded: boolean;
  /** What an unfinished download has left on disk. */
  partialBytes: number;
  /** Null unless it is being downloaded. */
  progress: Progress | null;
  /** Why its download failed. */
  error: Problem | null;
}

export interface BuiltInStatus {
  /** `id` is null for the file that ERRAND_MODEL_FILE names. `error` says why it is not running. */
  inUse: { id: BuiltInId | null; name: string; error: Problem | null } | null;
  /** The default is first. */
  models: BuiltInView[];
  machineMemoryBytes: number;
}

/** All that anyone but the admin learns. */
export interface MemberStatus {
  connected: boolean;
  /** Only while the built-in model is in use. */
  runtime?: RuntimeState;
}

export interface ModelStatus extends MemberStatus {
  /** It is kept, but not used, while the built-in model is. */
  connection: ConnectionView | null;
  /** Environment settings that win over what is saved. */
  overrides: string[];
  builtIn: BuiltInStatus;
}
