import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';

function frozen(name) {
  const file = (fixture) => path.join(import.meta.dirname, name, fixture);
  const text = (fixture) => {
    const bytes = readFileSync(file(fixture));
    return (fixture.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  };
  const json = (fixture) => JSON.parse(text(fixture));
  return { name, file, text, json, ...json('release.json') };
}

/** `release.json` has the time on the release's clock, its made-up secrets, and the rows that tests act on. */
export const RELEASES = ['format-1'].map(frozen);

/** Leaves out whether a receipt has expired, which depends on the day of the test. */
export const timeless = (value) =>
  JSON.parse(JSON.stringify(value), (key, inner) => (key === 'expired' ? undefined : inner));
