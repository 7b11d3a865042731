import { readFileSync } from 'node:fs';
import { startSearchServices } from '../support/search-services';
import { button, composer, questions, replies, say } from './chat-page';
import { expect, test } from './fixtures';

const clauses = Array.from(
  { length: 30 },
  (_, n) => `## Clause ${n + 1}\n\nThe tenant keeps the flat in order.`,
);
const LEASE = ['# Lease', ...clauses, '## Pets\n\nOne parrot is allowed.'].join('\n\n');

const pick = (page, name, text) =>
  page
    .locator('main input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const chips = (page) => page.getByRole('list', { name: 'Attachments' }).getByRole('listitem');

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
}

test('an attachment survives a failed send and an edit, and a citation opens its passage', async ({
  page,
  model,
  allowError,
}) => {
  await page.goto('/');
  await pick(page, 'lease.md', LEASE);
  allowError(/net::ERR_FAILED/);
  await page.route('/api/chat', (route) => route.abort(), { times: 1 });
  await say(page, 'May I keep a parrot?');
  await expect(button(page, 'Retry')).toBeVisible();
  await expect(chips(page)).toHaveText(['lease.md']);

  model.script({ text: 'Let me see.' });
  await button(page, 'Retry').click();
  await expect(replies(page)).toContainText('Let me see.');
  await expect(chips(page)).toHaveCount(0);

  model.script({ tool: 'documents', input: { query: 'parrot' } }, ({ messages }) => ({
    text: `Yes, says [the lease](${/\/documents\/[\w-]+#p\d+/.exec(messages.at(-1).content)[0]}).`,
  }));
  await questions(page).hover();
  await questions(page).getByRole('button', { name: /^Edit/ }).click();
  await page.getByRole('textbox', { name: /^Edit/ }).fill('Is a parrot allowed?');
  await page.keyboard.press('Enter');
  await expect(replies(page)).toContainText('Yes, says');
  await page.reload();
  await expect(questions(page).getByRole('link')).toHaveText('lease.md');
  await expect(page.getByRole('group', { name: /from your documents/ })).toContainText('One parrot');

  await page.getByRole('link', { name: 'the lease', exact: true }).click();
  const cited = page.locator('[aria-current=location]');
  await expect(cited).toContainText('One parrot is allowed.');
  await expect(cited).toBeInViewport();
});

test('files are dropped or pasted, and a bad one names its cause and holds the message', async ({
  page,
  allowError,
}) => {
  allowError(/status of 422/);
  await page.goto('/');
  await composer(page).fill('Read these');
  await composer(page).evaluate((field) => {
    const holding = (name, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    };
    field.dispatchEvent(
      new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer: holding('笔记.txt', '你好') }),
    );
    field.dispatchEvent(
      new ClipboardEvent('paste', { bubbles: true, clipboardData: holding('blank.txt', '') }),
    );
  });
  await expect(chips(page)).toHaveText(['笔记.txt', /is empty/]);
  await expect(button(page, 'Send')).toBeDisabled();
  await button(page, 'Remove blank.txt').click();
  await composer(page).clear();
  await expect(button(page, 'Send')).toBeEnabled();
});

test('the Documents page uploads, shows, downloads and deletes', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Documents', exact: true }).click();
  await expect(page.getByText('No documents yet')).toBeVisible();
  await pick(page, 'lease.md', LEASE);
  await page.getByRole('link', { name: /lease\.md/ }).click();
  await expect(page.getByRole('heading', { name: 'Pets' })).toBeVisible();
  expect(await downloaded(page, 'Download')).toEqual(['lease.md', LEASE]);
  expect(await downloaded(page, 'Download as PDF')).toEqual(['lease.pdf', expect.stringMatching(/^%PDF/)]);

  await page.getByRole('main').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No documents yet')).toBeVisible();
});

test('what the writer saves has a card that downloads it', async ({ page, model }) => {
  model.script(
    { tool: 'delegate', input: { specialist: 'writer', task: 'Write a packing list' } },
    { tool: 'write_document', input: { name: 'Packing', markdown: '- Socks' } },
    { text: 'Written.' },
    { text: 'Here it is.' },
  );
  await page.goto('/');
  await say(page, 'Write a packing list');
  await expect(replies(page)).toContainText('Here it is.');
  await expect(page.getByRole('group', { name: 'Saved to Documents' })).toContainText('Packing.md');
  expect(await downloaded(page, 'Download')).toEqual(['Packing.md', '- Socks']);
});

test('research lists its sources, and loads only the picture that it found', async ({ page, app, model }) => {
  const web = await startSearchServices();
  await app.restart({ settings: { ERRAND_URL_SEARXNG: web.origins.SEARXNG } });
  model.script(
    { tool: 'delegate', input: { specialist: 'researcher', task: 'Find a picture of West Lake' } },
    { tool: 'web_search', input: { query: 'West Lake', pictures: true } },
    { text: 'Found one.' },
    { text: `![The lake](${web.picture}) ![Invented](${web.origin}/other.png)` },
  );
  await page.goto('/');
  await say(page, 'Show me West Lake');
  const source = page.getByRole('group', { name: 'Web: West Lake' }).getByRole('link');
  await expect(source).toHaveAttribute('href', 'https://lakes.example/west');
  await expect(page.getByRole('link', { name: 'Invented' })).toBeVisible();
  await expect(replies(page).locator('img')).toHaveJSProperty('naturalWidth', 240);
  await expect(replies(page).locator('img')).toHaveAttribute('src', /\/api\/sessions\/[\w-]+\/picture\?/);
  await web.close();
});
