import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const composer = (page: Page) => page.getByRole('textbox', { name: 'Message', exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const questions = (page: Page) => page.getByRole('article', { name: 'You' });
export const replies = (page: Page) => page.getByRole('article', { name: 'Errand' });

export async function say(page: Page, text: string) {
  await composer(page).fill(text);
  await button(page, 'Send').click();
}

/** Stores a finished turn through the API, and returns its session's id. */
export async function storeTurn({ request, model }, question, answer, sessionId = crypto.randomUUID()) {
  model.script({ text: answer });
  const message = { id: crypto.randomUUID(), role: 'user', parts: [{ type: 'text', text: question }] };
  await expect(await request.post('/api/chat', { data: { sessionId, message } })).toBeOK();
  return sessionId;
}
