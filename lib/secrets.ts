import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { config } from './config';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Outside the database, so that a dump or a backup of it gives no secret away. */
const keyFile = () => path.join(/* turbopackIgnore: true */ config().dataDir, 'secret.key');

function readKey(): Buffer | undefined {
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

/** Undefined when the purpose differs, the text was altered, or the key file is not the one that sealed it. */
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
