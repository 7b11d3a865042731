import {
  createCipheriv,
  createDecipheriv,
  createHash,
  randomBytes,
  randomInt,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import { config } from './config';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const sha256 = (text: string) => createHash('sha256').update(text).digest();

/** What is stored in place of a random secret. A password needs a slow hash instead. */
export const digest = (secret: string) => sha256(secret).toString('base64url');

export const sameSecret = (a: string, b: string) => timingSafeEqual(sha256(a), sha256(b));

export const randomSecret = () => randomBytes(KEY_BYTES).toString('base64url');

/** No 0, 1, I or O. */
const UNMISTAKABLE = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** 80 random bits that a person can copy by hand: `XXXX-XXXX-XXXX-XXXX`. */
export function readableCode(): string {
  const group = () => Array.from({ length: 4 }, () => UNMISTAKABLE[randomInt(UNMISTAKABLE.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** Made on first use. If two processes make one at once, both use the one that was stored. */
export async function agreedValue<T>(key: string, create: () => T): Promise<T> {
  const [stored] = await db.select().from(instanceSettings).where(eq(instanceSettings.key, key));
  if (stored) return stored.value as T;
  await db.insert(instanceSettings).values({ key, value: create() }).onConflictDoNothing();
  return agreedValue(key, create);
}

/** Outside the database, so that a dump or a backup of it gives no secret away. */
const keyFile = () => path.join(/* turbopackIgnore: true */ config().dataDir, 'secret.key');

function readKey(): Buffer | undefined {
  const { secret } = config();
  if (secret) return sha256(`sealing:${secret}`);
  const key = existsSync(keyFile()) ? readFileSync(keyFile()) : undefined;
  return key?.length === KEY_BYTES ? key : undefined;
}

function createKey(): Buffer {
  const key = randomBytes(KEY_BYTES);
  mkdirSync(config().dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(keyFile(), key, { mode: 0o600, flush: true });
  return key;
}

/** Encrypts a secret so that it opens only for the same `purpose`, such as the address that it is meant for. */
export function seal(secret: string, purpose: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, readKey() ?? createKey(), nonce).setAAD(Buffer.from(purpose));
  const encrypted = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, encrypted, cipher.getAuthTag()]).toString('base64');
}

/** Undefined when the purpose differs, the text was altered, or the key is not the one that sealed it. */
export function unseal(sealed: string, purpose: string): string | undefined {
  const key = readKey();
  if (!key) return undefined;
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    })
      .setAAD(Buffer.from(purpose))
      .setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return undefined;
  }
}
