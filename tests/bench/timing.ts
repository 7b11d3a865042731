import { randomUUID } from 'node:crypto';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Medians of two measurements taken in turns, so that whatever else the machine does falls on both. */
export async function inTurns(
  rounds: number,
  subject: () => Promise<number>,
  baseline: () => Promise<number>,
) {
  const warmUp = Math.floor(rounds / 2);
  const taken: [number, number][] = [];
  for (let round = 0; round < warmUp + rounds; round++) taken.push([await subject(), await baseline()]);
  const [ms, baselineMs] = [0, 1].map((side) => median(taken.slice(warmUp).map((pair) => pair[side])));
  return { ms, baselineMs };
}

export async function timeGet(url: string): Promise<number> {
  const started = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return performance.now() - started;
}

/** One turn. `expected` must be in its stream, so that a failure cannot pass for speed. */
export async function timeTurn(
  origin: string,
  text: string,
  { sessionId = randomUUID() as string, expected = 'text-delta' } = {},
) {
  const message = { id: randomUUID(), role: 'user', parts: [{ type: 'text', text }] };
  const started = performance.now();
  const response = await fetch(`${origin}/api/chat`, {
    method: 'POST',
    body: JSON.stringify({ sessionId, message }),
  });
  let [stream, firstToken] = ['', 0];
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    stream += piece;
    if (!firstToken && stream.includes('"text-delta"')) firstToken = performance.now() - started;
  }
  if (!stream.includes(expected) || stream.includes('"type":"error"'))
    throw new Error(`"${text}" got ${stream.slice(0, 1000)}`);
  return { firstToken, total: performance.now() - started };
}
