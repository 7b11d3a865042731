import AxeBuilder from '@axe-core/playwright';
import { button, composer, say } from './chat-page';
import { expect, test } from './fixtures';

const PASSWORD = 'correct horse battery';
const ADA = { name: 'Ada', email: 'ada@example.com', password: PASSWORD };
const BO = { name: 'Bo', email: 'bo@example.com', password: PASSWORD };

const field = (page, label) => page.getByLabel(label, { exact: true });
const alert = (page) => page.getByRole('main').getByRole('alert');
const setupCode = (app) => /Set-up code: (\S+)/.exec(app.output())[1];

async function post(request, url, data = {}) {
  const response = await request.post(url, { data });
  await expect(response).toBeOK();
  return response.json();
}

const setUp = (request, app) => post(request, '/api/auth/setup', { ...ADA, code: setupCode(app) });

async function enter(page, action, { name = '', email, password }) {
  if (name) await field(page, 'Name').fill(name);
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await button(page, action).click();
}

const signIn = (page, { email, password }) => enter(page, 'Sign in', { email, password });

async function openSettings(page, section) {
  await button(page, 'Settings').click();
  await button(page, section).click();
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('with accounts off there is nothing to sign in to', async ({ page }) => {
  for (const path of ['/sign-in', '/setup', '/join']) {
    await page.goto(path);
    await expect(page).toHaveURL('/');
  }
  await openSettings(page, 'Memory');
  await expect(page.getByRole('button', { name: /^(Account|API tokens|Invitations)$/ })).toHaveCount(0);
});

test('a page runs only its own scripts, and no reply may be sniffed', async ({
  page,
  request,
  allowError,
}) => {
  const policy = async () => (await request.get('/')).headers()['content-security-policy'];
  expect(await policy()).toMatch(/script-src 'self' 'nonce-[\w=]+';/);
  expect(await policy()).not.toBe(await policy());
  for (const path of ['/', '/api/health', '/sw.js']) {
    expect((await request.get(path)).headers()).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  }

  await page.addInitScript(() => {
    globalThis.refused = [];
    addEventListener('securitypolicyviolation', (event) => globalThis.refused.push(event.blockedURI));
  });
  await page.goto('/');
  await openSettings(page, 'Model');
  expect(await page.evaluate(() => globalThis.refused)).toEqual([]);

  allowError(/Content Security Policy/);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => page.evaluate(() => globalThis.refused)).toEqual(['inline']);
  await expect(page).not.toHaveTitle('ran');
});

test.describe('with accounts on', () => {
  test.use({ settings: { ERRAND_ACCOUNTS: 'on' }, withModel: false });
  test.beforeEach(({ allowError }) => allowError(/status of 4\d\d/));

  test('the admin sets up and invites, and the guest gets nothing of theirs', async ({ page, app }) => {
    test.slow();
    await page.goto('/');
    await expect(page).toHaveURL('/setup');
    await field(page, 'Set-up code').fill('not the code');
    await enter(page, 'Create account', ADA);
    await expect(alert(page)).toBeVisible();
    await expectAccessible(page);
    await field(page, 'Set-up code').fill(setupCode(app));
    await button(page, 'Create account').click();
    await expect(button(page, 'Connect a model')).toBeVisible();
    await post(page.request, '/api/todos', { title: 'Buy a ring' });
    await composer(page).fill('A private thought');

    await openSettings(page, 'Invitations');
    await button(page, 'Create invitation').click();
    const link = await field(page, 'Invitation link').inputValue();
    await expectAccessible(page);
    await button(page, 'Account').click();
    await expectAccessible(page);
    const otherTab = await page.context().newPage();
    await otherTab.goto('/');
    await expect(otherTab.getByText('Buy a ring')).toBeVisible();
    await button(page, 'Sign out').click();
    await expect(page).toHaveURL(/\/sign-in/);
    await expect(otherTab).toHaveURL(/\/sign-in/);
    expect(await page.content()).not.toContain(ADA.email);

    await page.goto(link);
    await expectAccessible(page);
    await enter(page, 'Create account', BO);
    await expect(page.getByText('once the admin has connected a model')).toBeVisible();
    await expect(composer(page)).toHaveValue('');
    await say(page, 'Write me a poem');
    await expect(page.getByRole('log')).toContainText('The admin sets the model');
    await openSettings(page, 'Model');
    await expect(page.getByRole('dialog').getByText('The admin sets the model')).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Invitations|Connect a model)$/ })).toHaveCount(0);
    await expect(page.getByText('Buy a ring')).toHaveCount(0);
  });

  test('signing in returns to where one was going, on this site only', async ({ page, app, request }) => {
    await setUp(request, app);
    for (const path of ['/sw.js', '/manifest.webmanifest', '/icon.svg']) {
      expect((await page.request.get(path, { maxRedirects: 0 })).status()).toBe(200);
    }
    await page.goto('/trips');
    await signIn(page, { ...ADA, password: 'not the password' });
    await expect(alert(page)).toBeVisible();
    await expectAccessible(page);
    await signIn(page, ADA);
    await expect(page).toHaveURL('/trips');

    const response = await page.request.get('/sign-in?next=//example.com', { maxRedirects: 0 });
    expect(response.headers().location).toBe('/');
  });

  test('a sign-in that ends keeps the draft for its writer alone', async ({ page, app, request }) => {
    await setUp(request, app);
    const { invitation } = await post(request, '/api/invitations');
    await post(request, '/api/auth/join', { ...BO, invitation });
    await page.goto('/');
    await signIn(page, ADA);
    await expect(button(page, 'Connect a model')).toBeVisible();

    await page.route('**/api/chat', async (route) => {
      await post(page.request, '/api/auth/sign-out');
      await route.continue();
    });
    // Several requests learn of it at once, and the form may be drawn before the new page has loaded.
    const thrownOut = async (action) => Promise.all([page.waitForEvent('load'), action()]);
    await thrownOut(() => say(page, 'Do not lose this'));
    await signIn(page, ADA);
    await expect(composer(page)).toHaveValue('Do not lose this');

    await thrownOut(() => button(page, 'Send').click());
    await signIn(page, BO);
    await expect(page.getByText('once the admin has connected a model')).toBeVisible();
    await expect(composer(page)).toHaveValue('');
  });

  test('a token is shown once, and works until it is revoked', async ({ page, app, request }) => {
    await setUp(page.request, app);
    await page.goto('/');
    await openSettings(page, 'API tokens');
    await field(page, 'What is it for?').fill('Shortcuts');
    await button(page, 'Create token').click();
    const headers = { authorization: `Bearer ${await field(page, 'New token').inputValue()}` };
    await expectAccessible(page);
    await expect(await request.get('/api/todos', { headers })).toBeOK();

    await page.reload();
    await openSettings(page, 'API tokens');
    await expect(page.getByText(/^Last used/)).toBeVisible();
    await expect(field(page, 'New token')).toHaveCount(0);
    await button(page, 'Revoke: Shortcuts').click();
    await expect(page.getByText('No tokens yet.')).toBeVisible();
    expect((await request.get('/api/todos', { headers })).status()).toBe(401);
  });

  test('a user changes their password, signs out everywhere and leaves', async ({ page, app, request }) => {
    await setUp(request, app);
    await post(page.request, '/api/auth/join', { ...BO, ...(await post(request, '/api/invitations')) });
    const changed = { email: BO.email, password: 'another long password' };
    await page.goto('/');
    await openSettings(page, 'Account');
    await field(page, 'Current password').fill(PASSWORD);
    await field(page, 'New password').fill(changed.password);
    await button(page, 'Change password').click();
    await expect(page.getByText('Your password is changed.')).toBeVisible();

    await post(request, '/api/auth/sign-in', changed);
    await button(page, 'Sign out everywhere').click();
    await signIn(page, changed);
    expect((await request.get('/api/todos')).status()).toBe(401);

    await openSettings(page, 'Account');
    await button(page, 'Delete account…').click();
    const dialog = page.getByRole('dialog', { name: 'Delete your account?' });
    await field(dialog, 'Password').fill(PASSWORD);
    await button(dialog, 'Delete').click();
    await expect(dialog.getByRole('alert')).toBeVisible();
    await field(dialog, 'Password').fill(changed.password);
    await button(dialog, 'Delete').click();
    await expect(page).toHaveURL(/\/sign-in/);
    await signIn(page, changed);
    await expect(alert(page)).toBeVisible();
  });

  test.describe('in a Chinese browser', () => {
    test.use({ locale: 'zh-CN' });

    test('the page and its refusals are in Chinese before anyone is known', async ({
      page,
      app,
      request,
    }) => {
      await setUp(request, app);
      await page.goto('/');
      await field(page, '邮箱').fill(ADA.email);
      await field(page, '密码').fill('not the password');
      await button(page, '登录').click();
      await expect(alert(page)).toContainText('密码');
    });
  });
});
