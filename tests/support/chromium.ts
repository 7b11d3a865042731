import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Left alone, Chromium calls Google's servers at every start. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** The one in ERRAND_CHROMIUM, or on PATH, or Playwright's own, which is installed if it must be. */
export function findChromium(): string {
  const chosen = process.env.ERRAND_CHROMIUM;
  if (chosen && existsSync(chosen)) return chosen;
  if (chosen)
    throw new Error(`ERRAND_CHROMIUM is ${chosen}, and there is no such file. Correct or unset it.`);

  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.resolve(folder, name)));
  const own = chromium.executablePath();
  const found = [...onPath, own].find((file) => existsSync(file));
  if (found) return found;

  console.log('No Chromium was found. Installing Playwright’s…');
  spawnSync('npx playwright install --no-shell chromium', { stdio: 'inherit', shell: true });
  if (existsSync(own)) return own;
  throw new Error(
    'The browser tests need Chromium, and it could not be downloaded. Install it (on Debian: `sudo apt-get install chromium`), ' +
      'or set ERRAND_CHROMIUM to the full path of Chrome or Chromium, and run them again.',
  );
}
