import { mutate } from 'swr';
import { useTranslations } from 'use-intl';
import { signInPath } from '@/lib/accounts/return-path';
import type { Problem } from '@/lib/errors';

export class ApiError extends Error {
  readonly code: Problem['code'];

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

/** A sign-in that has ended leads to the sign-in page. The caller still fails, and so puts back what was typed. */
export function refusal(problem: Problem): ApiError {
  if (problem.code === 'unauthenticated') location.replace(signInPath(location.pathname + location.search));
  return new ApiError(problem);
}

/** `fetch`, with the API's error replies thrown. */
export async function fetchOk(...args: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...args);
  if (response.ok) return response;
  throw refusal(((await response.json()) as { error: Problem }).error);
}

export async function api<Result>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  url: string,
  body?: unknown,
): Promise<Result> {
  const json =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  return (await (await fetchOk(url, { method, ...json })).json()) as Result;
}

/** Reloads everything on the page that was read from a URL with one of these beginnings. */
export async function refresh(...prefixes: string[]): Promise<void> {
  await mutate((key) => typeof key === 'string' && prefixes.some((prefix) => key.startsWith(prefix)));
}

/** The server words its own errors, in the user's language. Any other failure means that it was not reached. */
export function useErrorText(): (error: unknown) => string {
  const t = useTranslations('common');
  return (error) => (error instanceof ApiError ? error.message : t('unreachable'));
}
