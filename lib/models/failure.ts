import { AISDKError, APICallError, RetryError, TypeValidationError } from 'ai';
import { z } from 'zod';
import { AppError, type ErrorCode, isAppError, toAppError } from '../errors';
import { singleton } from '../singleton';
import { isObject } from './parts';
import type { Connection } from './schema';

const DETAIL_CHARACTERS = 300;
const MAY_PASS = new Set<ErrorCode>([
  'model_rate_limit',
  'model_unreachable',
  'model_stream_cut',
  'model_failed',
]);

const TOO_LONG = [
  /context.(length|size|window|limit)|context.{0,10}overflow/i,
  /(prompt|input|messages?) (is |are )?too long|reduce the length/i,
  /maximum (model|prompt) length|range of input length|model token limit/i,
  /(input|prompt).{0,40}exceeds? (the )?(max|limit)/i,
  /(输入|上下文|prompt).{0,12}(超[过出长]|过长)/i,
];

const NO_PICTURES =
  /(not|n't|no endpoints found that) support.{0,20}(image|vision|multi.?modal)|(image|vision|multi.?modal).{0,30}(not|only) supported|unknown variant .image_url|not a multi.?modal|required for image input|不支持.{0,6}(图[片像]|多模态)/i;

/** An error object, thrown by the SDK or sent inside a stream. */
const reportSchema = z.object({
  message: z.string().catch(''),
  code: z.union([z.string(), z.number()]).catch(''),
  statusCode: z.number().optional().catch(undefined),
  responseBody: z.string().catch(''),
});

/** Providers agree on neither statuses nor codes, so their words count too. */
function codeOf(status: number | undefined, words: string): ErrorCode | undefined {
  if (status === 402 || /insufficient.(quota|balance|credits)|arrearage/i.test(words)) return 'model_quota';
  if (status === 401 || /(invalid|incorrect).api.key/i.test(words)) return 'model_key';
  if (status === 429 || /rate.limit/i.test(words)) return 'model_rate_limit';
  if (NO_PICTURES.test(words)) return 'model_no_pictures';
  if (status === 413 || TOO_LONG.some((wording) => wording.test(words))) return 'model_context';
  if (
    /not support (tool|function)|support tool use|(tools?|tool use|calling)\W* (is |are )?not supported|--jinja|enable-auto-tool-choice/i.test(
      words,
    )
  )
    return 'model_no_tools';
  if (/model.{0,100}not.(found|exist)|(unknown|invalid|valid) model/i.test(words)) return 'model_unknown';
  if (status === 404 || status === 405) return /model/i.test(words) ? 'model_unknown' : 'model_address';
  return status === 403 ? 'model_forbidden' : undefined;
}

/** What a server sent as `error`, also under status 200, where the SDK sees only a reply of the wrong shape. */
function sentError(error: unknown): unknown {
  if (TypeValidationError.isInstance(error)) return sentError(error.value);
  if (APICallError.isInstance(error)) return error.statusCode === 200 ? sentError(error.cause) : undefined;
  return isObject(error) ? error.error : undefined;
}

/** Why a call on this connection failed. */
export function diagnose(error: unknown, { baseUrl, model, apiKey }: Connection): AppError {
  if (isAppError(error)) return error;
  const { host } = new URL(baseUrl);
  // No `cause`: the SDK logs errors, and this one holds the whole conversation.
  const because = (code: ErrorCode, detail = '', status = 0) =>
    new AppError(code, { host, model, detail, status });

  const sent = sentError(error) ?? error;
  const report = reportSchema.safeParse(sent).data ?? reportSchema.parse({ message: sent });
  const status = report.statusCode ?? (typeof report.code === 'number' ? report.code : undefined);

  if (APICallError.isInstance(sent) && status === undefined) return because('model_unreachable');
  if (sent instanceof Error && (status ?? 200) === 200) {
    const dropped = APICallError.isInstance(sent)
      ? sent.isRetryable
      : /terminated|ended without/.test(sent.message);
    return because(dropped ? 'model_stream_cut' : 'model_bad_reply');
  }
  const code = codeOf(status, `${report.code} ${report.message} ${report.responseBody.slice(0, 2000)}`);
  const said = (apiKey ? report.message.replaceAll(apiKey, '…') : report.message).replace(/\bsk-\S+/g, '…');
  return because(code ?? 'model_failed', said.slice(0, DETAIL_CHARACTERS) || `HTTP ${status ?? 200}`, status);
}

const diagnoses = () => singleton('model-diagnoses', () => new WeakMap<object, AppError>());

/** What a failed call should throw. The SDK retries only its own errors, so one that may pass stays as it is. */
export function toThrow(error: unknown, connection: Connection): unknown {
  const diagnosis = diagnose(error, connection);
  if (!APICallError.isInstance(error) || !error.isRetryable || !MAY_PASS.has(diagnosis.code))
    return diagnosis;
  diagnoses().set(error, diagnosis);
  return error;
}

/** Whatever came out of a model call, as an error that names the cause and the way out. */
export function explainModelFailure(error: unknown): AppError {
  if (RetryError.isInstance(error)) return explainModelFailure(error.lastError);
  if (!(error instanceof Error) || isAppError(error)) return toAppError(error);
  const diagnosis = diagnoses().get(error);
  if (diagnosis) return diagnosis;
  if (error.name === 'TimeoutError') return new AppError('model_timeout');
  if (!AISDKError.isInstance(error)) return toAppError(error);
  return error.cause ? explainModelFailure(error.cause) : new AppError('model_no_answer');
}
