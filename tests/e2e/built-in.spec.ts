import { mkdirSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { BUILT_IN_MODELS } from '@/lib/built-in/catalogue';
import { placeModel } from '../built-in/downloaded';
import { startZerosHub } from '../built-in/zeros-hub';
import { button, composer, replies, say } from './chat-page';
import { test as base, expect } from './fixtures';

const test = base.extend<{ hub: Awaited<ReturnType<typeof startZerosHub>> }>({
  async hub({}, provide) {
    const hub = await startZerosHub();
    await provide(hub);
    await hub.close();
  },
  settings: ({ hub }, provide) => provide({ HF_ENDPOINT: hub.origin }),
});

test.use({ withModel: false });

const offer = (page) => page.getByRole('region', { name: 'Choose a model' });
const row = (page, name) => page.getByRole('dialog').getByRole('listitem', { name });
const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function openModelSettings(page) {
  await button(page, 'Settings').click();
  await button(page, 'Model').click();
}

/** For states that no test can bring about: the files here hold no model, and the machine is what it is. */
async function showStatus(page, app, change: (status) => object) {
  const { body } = await app.api('GET', '/api/model');
  await page.route('**/api/model', (route) => route.fulfill({ json: { ...body, ...change(body) } }));
}

test('one press downloads, with progress, cancel and resume, while Errand stays usable', async ({
  page,
  hub,
}) => {
  await page.goto('/');
  await expect(offer(page)).toContainText(/2\.4 GB download.*Needs 4 GB of memory.*Apache-2\.0 licence/);
  expect(hub.asked).toEqual([]);
  await button(page, 'Use the built-in model').click();
  await expect.poll(() => hub.asked.length).toBe(1);
  await expect.poll(() => (hub.send(5e6), offer(page).textContent())).toMatch(/0\.\d\d of 2\.4 GB · .* left/);
  await expect(button(page, 'Cancel')).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Cancel').click();
  await expect(offer(page)).toContainText('Stopped at');
  await page.reload();
  await button(page, 'Resume').click();
  await expect.poll(() => hub.asked[1]?.from).toBeGreaterThan(0);

  await say(page, 'add buy milk');
  await expect(replies(page)).toContainText('Added to your list.');
  await page.reload();
  await expect(page.getByText('Downloading SmolLM3-3B')).toBeVisible();
  await page.getByRole('button', { name: 'Details' }).last().click();
  await expect(row(page, 'SmolLM3-3B').getByRole('progressbar')).toBeVisible();
  await expect(row(page, 'Qwen3-4B')).toContainText('Unmeasured');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Downloading SmolLM3-3B')).toBeHidden();
});

test('a corrupt file is named, and Retry begins it again', async ({ page, app, hub }) => {
  const { name, bytes } = BUILT_IN_MODELS['smollm3-3b'].file;
  const part = path.join(app.dataDir, 'models', `${name}.part`);
  mkdirSync(path.dirname(part), { recursive: true });
  writeFileSync(part, '');
  truncateSync(part, bytes - 1000);

  await page.goto('/');
  await button(page, 'Resume').click();
  await expect.poll(() => hub.asked.length).toBe(1);
  hub.send(1000);
  await expect(offer(page).getByRole('alert')).toContainText(`${name} did not match its checksum`, {
    timeout: 120_000,
  });
  await button(page, 'Retry').click();
  await expect.poll(() => hub.asked[1]?.from).toBe(0);
  await expect(offer(page).getByRole('alert')).toBeHidden();
});

test('a machine with too little memory is warned', async ({ page, app }) => {
  await showStatus(page, app, ({ builtIn }) => ({ builtIn: { ...builtIn, machineMemoryBytes: 2e9 } }));
  await page.goto('/');
  await expect(offer(page)).toContainText('This computer has 2 GB of memory');
});

test('on a small phone, the first screen is read from its top', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('/');
  await expect(button(page, 'Use the built-in model')).toBeInViewport();
  await expectAccessible(page);
  await expect(page.getByRole('heading', { name: 'What needs doing?' })).toBeInViewport();
});

test('the admin switches between a downloaded model and a server, and removes it', async ({
  page,
  app,
  model,
}) => {
  placeModel(app.dataDir);
  await page.goto('/');
  await openModelSettings(page);
  const [dialog, smol] = [page.getByRole('dialog'), row(page, 'SmolLM3-3B')];
  await expect(smol).toContainText('In use');
  await expect(offer(page)).toBeHidden();
  // What was placed is no model.
  await expect(smol.getByRole('alert')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);

  await dialog.getByLabel('Custom').check();
  await dialog.getByLabel('Base URL').fill(model.baseUrl);
  await dialog.getByLabel('Model name').fill('scripted');
  await dialog.getByLabel('Guidance for a small model').selectOption('grammar');
  await button(page, 'Save').click();
  await expect(smol).not.toContainText('In use');
  expect((await app.api('GET', '/api/model')).body.connection.guided).toBe('grammar');

  await button(page, 'Use').click();
  await expect(dialog).toContainText('This connection is kept, but not in use.');
  await button(page, 'Stop using').click();
  await expect(dialog.getByRole('heading', { name: 'A provider' })).toContainText('In use');

  await button(page, 'Remove the files').click();
  await button(page, 'Yes, remove').click();
  await expect(smol).toContainText('Download and use');
  expect(readdirSync(path.join(app.dataDir, 'models')).filter((file) => file.endsWith('.gguf'))).toEqual([]);
});

test('the chat warms the model, says so, and asks again when someone writes later', async ({ page, app }) => {
  placeModel(app.dataDir);
  let runtime = 'warming';
  let warmUps = 0;
  await showStatus(page, app, () => ({ runtime }));
  page.on('request', (request) => request.url().endsWith('/api/model/warm') && warmUps++);
  await page.clock.install();
  await page.goto('/');
  await expect(page.getByText('The built-in model is warming up.')).toBeVisible();
  runtime = 'ready';
  await expect(page.getByText('The built-in model is warming up.')).toBeHidden();
  expect(warmUps).toBe(1);

  await page.clock.runFor(120_000);
  await composer(page).fill('hello');
  await expect.poll(() => warmUps).toBe(2);
});

test('a reply that is beyond the built-in model offers a larger one', async ({ page, app }) => {
  await page.goto('/');
  await say(page, 'write me a poem');
  await expect(replies(page).getByRole('button', { name: 'Connect a model' })).toBeVisible();
  placeModel(app.dataDir);
  await page.setViewportSize({ width: 390, height: 700 });
  await page.reload();
  await button(page, 'Connect a larger model').click();
  await expect(page.getByLabel('Base URL')).toBeInViewport();
});

test('a file that the environment names is shown, and nothing else is offered', async ({ page, app }) => {
  const file = path.join(app.dataDir, 'Mine.gguf');
  writeFileSync(file, 'GGUF');
  await app.restart({ settings: { ERRAND_MODEL_FILE: file } });
  await page.goto('/');
  await openModelSettings(page);
  await expect(page.getByRole('region', { name: 'Model', exact: true })).toContainText(
    /MineIn use.*ERRAND_MODEL_FILE/,
  );
  await expect(page.getByRole('button', { name: /^(Save|Download and use)$/ })).toHaveCount(0);
});
