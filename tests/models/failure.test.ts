import { generateText, streamText } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { AppError } from '@/lib/errors';
import { languageModel } from '@/lib/models/connect';
import { explainModelFailure } from '@/lib/models/failure';
import { useModelServer } from '../support/model';
import { startServer } from '../support/server';

const server = useModelServer();
const KEY = 'very-private-key';
const refusal = (status, message, code?) => ({ status, body: { error: { message, code } } });

describe.each(['custom', 'openai'] as const)('%s', (provider) => {
  const call = (baseUrl = server.baseUrl) => ({
    model: languageModel({ provider, baseUrl, model: 'tiny', apiKey: KEY }),
    prompt: 'Hi',
  });

  async function streamed(options = {}) {
    let text = '';
    let failure;
    for await (const part of streamText({ ...call(), onError() {}, ...options }).stream) {
      if (part.type === 'text-delta') text += part.text;
      if (part.type === 'error') failure ??= explainModelFailure(part.error);
    }
    return { text, code: failure?.code, message: failure?.message };
  }

  const whole = (options = {}) => generateText({ ...call(), ...options }).catch(explainModelFailure);

  test.each([
    ['model_key', refusal(401, `Incorrect API key provided: ${KEY}`)],
    ['model_forbidden', refusal(403, `${KEY} may not be used in this region`)],
    ['model_unknown', refusal(404, 'model "tiny" not found, try pulling it first')],
    ['model_unknown', refusal(400, 'Model Not Exist')],
    ['model_address', { status: 404, body: '404 page not found' }],
    ['model_quota', refusal(429, 'Check your plan', 'insufficient_quota')],
    ['model_quota', refusal(402, 'Pay first')],
    ...[
      'The request exceeds the available context size',
      'This model’s maximum context length is 8192 tokens',
      'Your input exceeds the context window of this model',
      'Range of input length should be [1, 30720]',
      'prompt is too long: 210000 tokens > 200000 maximum',
      'The input token count (9000) exceeds the maximum number of tokens allowed',
      'Trying to keep the first 5000 tokens when context the overflows',
      'The prompt is longer than the maximum model length of 4096',
      'Your request exceeded model token limit: 8192',
      '输入内容长度超过限制',
    ].map((words) => ['model_context', refusal(400, words)] as const),
    ['model_context', { status: 413, body: 'Request Entity Too Large' }],
    ['model_no_tools', refusal(404, 'No endpoints found that support tool use')],
    ['model_no_tools', refusal(400, 'Function calling is not supported by this model')],
    ['model_no_tools', refusal(400, 'tiny does not support tools')],
    ['model_no_tools', refusal(500, 'tools param requires --jinja flag')],
    ['model_failed', refusal(400, `Bad header: Bearer ${KEY}`)],
    ['model_redirect', { status: 307, headers: { location: '/v1/elsewhere' } }],
  ])('reports %s at once, without the key', async (code, step) => {
    server.script(step, step);
    for (const failure of [await streamed(), await whole()]) {
      expect(failure.code).toBe(code);
      expect(failure.message).toMatch(/127\.0\.0\.1|tiny/);
      expect(failure.message).not.toContain(KEY);
    }
  });

  test.each([
    [429, 'model_rate_limit'],
    [503, 'model_failed'],
  ])('tries a %i three times, then reports %s', async (status, code) => {
    server.script({ status }, { status }, { status });
    expect(await streamed()).toMatchObject({ code });
  });

  test('gets over a passing rate limit', async () => {
    server.script({ status: 429 }, { text: 'Hello' });
    expect(await streamed()).toEqual({ text: 'Hello' });
  });

  test('names a dead server', async () => {
    const dead = await startServer(() => ({}));
    await dead.close();
    expect(await streamed({ ...call(dead.origin), maxRetries: 0 })).toMatchObject({
      code: 'model_unreachable',
      message: expect.stringContaining(new URL(dead.origin).host),
    });
  });

  test('keeps the text that came before a cut', async () => {
    server.script({ text: 'Half a thought', cut: true }, { text: 'Half', cut: true });
    expect(await streamed()).toMatchObject({ text: 'Half a thought', code: 'model_stream_cut' });
    expect(await whole({ maxRetries: 0 })).toMatchObject({ code: 'model_stream_cut' });
  });

  test('notices a stream that closes cleanly before its end', async () => {
    server.script({ raw: ': PROCESSING\n\n' });
    expect(await streamed()).toMatchObject({ code: 'model_stream_cut' });
  });

  test('says so when the address serves a web page', async () => {
    const page = { status: 200, headers: { 'content-type': 'text/html' }, body: '<html></html>' };
    server.script(page, page);
    expect([(await streamed()).code, (await whole()).code]).toEqual(['model_bad_reply', 'model_bad_reply']);
  });

  test('reads an error inside a 200 stream', async () => {
    const error = { type: 'error', code: 'rate_limit_exceeded', message: 'Slow down', param: null };
    server.script({ raw: `data: ${JSON.stringify({ type: 'error', sequence_number: 0, error })}\n\n` });
    expect(await streamed({ maxRetries: 0 })).toMatchObject({ code: 'model_rate_limit' });
  });

  test('contacts no other machine when offline', async ({ onTestFinished }) => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('contacted'));
    onTestFinished(() => fetch.mockRestore());
    expect(await streamed(call('https://models.test/v1'))).toMatchObject({ code: 'offline' });
    expect(fetch).not.toHaveBeenCalled();
  });
});

test('does not blame the model for other failures', () => {
  const known = new AppError('no_model');
  expect(explainModelFailure(known)).toBe(known);
  expect(explainModelFailure(new TypeError('a bug')).code).toBe('internal');
});

test('explains a time limit', () => {
  expect(explainModelFailure(new DOMException('', 'TimeoutError')).code).toBe('model_timeout');
});
