import { databaseError, DISK_FULL } from '@/db/engine';
import type { Language } from '@/messages/catalogue';
import { errors } from '@/messages/errors';
import { logFault } from './log';
import { type MessageValues, translate } from './translate';

export type ErrorCode = keyof typeof errors;

/** An error as the API and the cards show it. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

/** A failure that the user is told about, in their language. Its words and status are in `messages/errors`. */
export class AppError extends Error {
  override readonly name = 'AppError';
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    readonly values: MessageValues = {},
    options?: ErrorOptions,
  ) {
    super(translate(errors[code], 'en', values), options);
    this.status = errors[code].status;
  }
}

// By name, because Next loads several copies of this class.
export const isAppError = (error: unknown): error is AppError =>
  error instanceof Error && error.name === 'AppError';

function lostDatabase(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = databaseError(error) ?? (error as NodeJS.ErrnoException);
  return (
    /^(08|57P|ECONNRE)/.test(code) ||
    /^(Connection terminated|timeout exceeded when trying to connect|timeout expired)/.test(error.message) ||
    lostDatabase(error.cause)
  );
}

function ranOutOfRoom(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  return [DISK_FULL, 'ENOSPC', 'EDQUOT'].includes(code) || ranOutOfRoom(error.cause);
}

/** Anything that was thrown, as an error that is fit to show. The unexpected is logged. */
export function toAppError(error: unknown): AppError {
  if (isAppError(error)) return error;
  logFault('fault', error);
  if (ranOutOfRoom(error)) return new AppError('disk_full', {}, { cause: error });
  return new AppError(lostDatabase(error) ? 'database_unavailable' : 'internal', {}, { cause: error });
}

export function toProblem(error: unknown, language: Language): Problem {
  const { code, values } = toAppError(error);
  return { code, message: translate(errors[code], language, values) };
}
