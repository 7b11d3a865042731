import { chromium } from '@playwright/test';
import type { App } from '../support/app';
import { CHROMIUM_FLAGS, findChromium } from '../support/chromium';
import type { Row } from './measures';

const MOST_MS = 2000;
const CHANGES = 20;

/** From before a to-do is sent to `written` until a page that is open on `watched` shows it. */
export async function liveUpdate(watched: App, written: App): Promise<Row> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1440, height: 900 } });
    await Promise.all([page.waitForResponse('**/api/events'), page.goto(watched.url)]);
    let slowest = 0;
    for (let number = 0; number < CHANGES; number++) {
      const title = `Change ${number}.`;
      const started = performance.now();
      await written.api('POST', '/api/todos', { title });
      await page.waitForFunction((words) => document.body.textContent.includes(words), title);
      slowest = Math.max(slowest, performance.now() - started);
    }
    return {
      measure: `A change from elsewhere shows in an open page, slowest of ${CHANGES}`,
      result: `${slowest.toFixed(0)} ms`,
      target: `${MOST_MS} ms`,
      met: slowest <= MOST_MS,
    };
  } finally {
    await browser.close();
  }
}
