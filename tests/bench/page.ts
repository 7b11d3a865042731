import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { startApp } from '../support/app';
import { CHROMIUM_FLAGS, findChromium } from '../support/chromium';
import { chatCompletions, eventStream, streamOf } from '../support/model-wire';
import { startServer } from '../support/server';
import type { Row } from './measures';
import { LONG_SESSION } from './seed';

const MOST_KB = 330;
const MOST_MS = 100;
const ON_SCREEN = 500;
const LAST_WORDS = 'That is all.';
const ANSWER =
  'Here is **one more** thing to know about the week, in a few plain words.\n\n- Pack\n- Book\n\n'.repeat(
    10,
  ) + LAST_WORDS;

/** Says `ANSWER` at 50 words a second. */
const startSteadyModel = () =>
  startServer(async ({ body: json, response }) => {
    const body = JSON.parse(json);
    if (!body.stream) return chatCompletions.whole({ id: 'r', text: 'A summary.', calls: [] } as never, body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const content of ANSWER.split(/(?<= )/)) {
      response.write(eventStream([{ choices: [{ delta: { content } }] }]));
      await sleep(20);
    }
    response.end(streamOf([]).raw);
    return undefined;
  });

async function gzippedKb(addresses: string[]) {
  let bytes = 0;
  for (const address of addresses) bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  return bytes / 1000;
}

/** The first load is what the HTML names. The rest arrives while the page is already in use. */
async function firstLoad(page: Page, url: string): Promise<Row> {
  const fetched = new Set<string>();
  page.on('request', (request) => request.resourceType() === 'script' && fetched.add(request.url()));
  const html = await (await page.goto(url)).text();
  await page.getByRole('checkbox').first().waitFor();
  await sleep(1000);
  const isNamed = (address) => html.includes(`"${new URL(address).pathname}"`);
  const first = await gzippedKb([...fetched].filter(isNamed));
  const later = await gzippedKb([...fetched].filter((address) => !isNamed(address)));
  return {
    measure: 'JavaScript of the first load, gzipped',
    result: `${first.toFixed(1)} kB (then ${later.toFixed(1)} kB lazily)`,
    target: `${MOST_KB} kB`,
    met: first > 0 && first <= MOST_KB,
  };
}

/** React keeps an element's props on the element, and replaces them whenever it renders it again. */
function watchPage() {
  const log = document.querySelector('[role=log]');
  const key = Object.keys(log).find((name) => name.startsWith('__reactProps'));
  // The latest turn does change: it gives up its Edit and Regenerate buttons.
  const old = [...log.querySelectorAll('article')].slice(0, -2);
  const before = new Map([log, ...log.querySelectorAll('*')].map((element) => [element, element[key]]));
  const tasks: number[] = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  return {
    read() {
      if (before.get(log) === log[key]) throw new Error('Renders can no longer be seen this way.');
      const again = old.filter(
        (message) =>
          !message.isConnected ||
          [message, ...message.querySelectorAll('*')].some((element) => before.get(element) !== element[key]),
      );
      return { longest: Math.max(0, ...tasks), again: again.length, old: old.length };
    },
  };
}

async function* streaming(page: Page, url: string): AsyncGenerator<Row> {
  // Plain selectors, because a search by role would itself be a long task in a page this size.
  const messages = page.locator('[role=log] article');
  await page.goto(`${url}/s/${LONG_SESSION}`);
  await page.locator('[role=log] [class*=prose]').first().waitFor();
  for (let shown = await messages.count(); shown < ON_SCREEN; shown = await messages.count()) {
    await page.locator('button:has(+ h1)').click();
    await messages.nth(shown).waitFor();
  }
  await messages.last().scrollIntoViewIfNeeded();
  await page.locator('main textarea').fill('Tell me about my week');
  await sleep(1000);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const watch = await page.evaluateHandle(watchPage);
  await page.keyboard.press('Enter');
  await page.waitForFunction(
    (words) => document.querySelector('[role=log][aria-busy=false]')?.lastChild.textContent.includes(words),
    LAST_WORDS,
    { polling: 500, timeout: 120_000 },
  );
  await sleep(1000);
  const { longest, again, old } = await watch.evaluate((watching) => watching.read());
  yield {
    measure: `Longest task, streaming under ${ON_SCREEN} messages, CPU slowed 4×`,
    result: longest ? `${longest.toFixed(0)} ms` : 'under 50 ms',
    target: `${MOST_MS} ms`,
    met: longest <= MOST_MS,
  };
  yield { measure: 'Old messages that render again', result: `${again} of ${old}`, target: '0', met: !again };
}

export async function* chatPage(settings: object, dataDir: string): AsyncGenerator<Row> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const model = await startSteadyModel();
  const app = await startApp({ ...settings, OPENAI_BASE_URL: `${model.origin}/v1` }, dataDir);
  try {
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1440, height: 900 } });
    yield await firstLoad(page, app.url);
    yield* streaming(page, app.url);
  } finally {
    await browser.close();
    await app.close();
    await model.close();
  }
}
