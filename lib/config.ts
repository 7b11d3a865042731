import path from 'node:path';
import { z } from 'zod';
import { isLoopback } from './http/loopback';
import { singleton } from './singleton';

const SERVICE_ORIGINS = {
  FORECAST: 'https://api.open-meteo.com',
  GEOCODING: 'https://geocoding-api.open-meteo.com',
  AIR_QUALITY: 'https://air-quality-api.open-meteo.com',
  ARCHIVE: 'https://archive-api.open-meteo.com',
  PHOTON: 'https://photon.komoot.io',
  WIKIPEDIA: 'https://{lang}.wikipedia.org',
  WIKIVOYAGE: 'https://{lang}.wikivoyage.org',
  OVERPASS: 'https://overpass-api.de',
  TRANSITOUS: 'https://api.transitous.org',
  KIWI: 'https://mcp.kiwi.com',
  TRIVAGO: 'https://mcp.trivago.com',
  // Unofficial, so the operator has to name it.
  RAIL_CHINA: 'off',
  // Public instances seldom answer in JSON, so there is no default.
  SEARXNG: 'off',
  TAVILY: 'https://api.tavily.com',
  NTFY: 'https://ntfy.sh',
};

export type Service = keyof typeof SERVICE_ORIGINS;

const toggle = z.stringbool({ error: 'use "on" or "off" (or 1 or 0)' });
const address = z
  .string()
  .refine(
    (text) => /^https?:\/\//.test(text) && URL.canParse(text.replace('{lang}', 'en')),
    'use an address that starts with http:// or https://',
  )
  .transform((text) => text.replace(/\/+$/, ''));
const addressOrOff = z.union(
  [z.literal('off'), address],
  'use an address that starts with http:// or https://, or "off"',
);
const key = z.string().regex(/^[!-~]+$/, 'a key has no spaces and only ASCII characters');
const file = z.string().transform((name) => path.resolve(/* turbopackIgnore: true */ name));
const minutes = z.coerce
  .number('use a number of minutes, or 0 for never')
  .min(0, 'use a number of minutes, or 0 for never')
  // A longer timer would overflow, and fire at once.
  .max(30_000, 'use at most 30000 minutes, or 0 for never');
const whole = (min: number, max: number) => {
  const error = `use a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

type Environment = Record<string, string | undefined>;

export function readConfig(env: Environment) {
  const problems: string[] = [];
  function read<T>(name: string, schema: z.ZodType<T, unknown>): T | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const result = schema.safeParse(text);
    if (!result.success) problems.push(`${name} is not valid: ${result.error.issues[0]?.message}.`);
    return result.data;
  }

  const host =
    read('ERRAND_HOST', z.string().regex(/^[\w.:-]+$/, 'use a host name or an IP address')) ?? '127.0.0.1';
  const publicUrl = read('ERRAND_PUBLIC_URL', address);
  const settings = {
    port: read('PORT', whole(1, 65_535)) ?? 3000,
    host,
    publicUrl,
    accounts: (read('ERRAND_ACCOUNTS', toggle) ?? false) || publicUrl !== undefined || !isLoopback(host),
    dataDir: path.resolve(/* turbopackIgnore: true */ read('ERRAND_DATA_DIR', z.string()) ?? 'data'),
    databaseUrl: read(
      'DATABASE_URL',
      z.string().regex(/^postgres(ql)?:\/\//, 'use postgres://user:password@host/database'),
    ),
    secret: read('ERRAND_SECRET', z.string().min(32, 'use at least 32 random characters')),
    apiKey: read('OPENAI_API_KEY', key),
    baseUrl: read('OPENAI_BASE_URL', address),
    model: read('OPENAI_MODEL', z.string()),
    sqlModel: read('ERRAND_SQL_MODEL', z.string()),
    contextTokens: read('ERRAND_CONTEXT_TOKENS', whole(1024, 10_000_000)),
    modelFile: read('ERRAND_MODEL_FILE', file),
    embeddingFile: read('ERRAND_EMBEDDING_FILE', file),
    guided: read('ERRAND_GUIDED', z.enum(['schema', 'grammar', 'off'], 'use "schema", "grammar" or "off"')),
    modelIdleMinutes: read('ERRAND_MODEL_IDLE_MINUTES', minutes) ?? 30,
    modelThreads: read('ERRAND_MODEL_THREADS', whole(1, 1024)),
    // Other programs read this too, so a value that is no address stops only a download.
    hub: read('HF_ENDPOINT', z.string())?.replace(/\/+$/, '') ?? 'https://huggingface.co',
    tavilyKey: read('TAVILY_API_KEY', key),
    contact: read('ERRAND_CONTACT', z.string().regex(/^[ -~]+$/, 'use an email or web address in ASCII')),
    offline: read('ERRAND_OFFLINE', toggle) ?? false,
    rateLimits: read('ERRAND_RATE_LIMITS', toggle) ?? true,
    origins: Object.fromEntries(
      Object.entries(SERVICE_ORIGINS).map(([name, origin]) => [
        name,
        read(`ERRAND_URL_${name}`, addressOrOff) ?? origin,
      ]),
    ) as Record<Service, string>,
  };
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return settings;
}

export type Config = ReturnType<typeof readConfig>;

export const config = (): Config => singleton('config', () => readConfig(process.env));
