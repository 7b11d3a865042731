import { expect, test } from 'vitest';
import { createQueue } from '@/lib/built-in/runtime/queue';

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

test('users take turns, however many jobs one has waiting', async () => {
  const queue = createQueue();
  const ran = [];
  const jobs = ['a1', 'a2', 'a3', 'b1', 'c1', 'b2'].map((name) =>
    queue.add(name[0], async () => ran.push(name)),
  );
  await Promise.all(jobs);
  expect(ran).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('Stop answers at once, drops a waiting job, and lets the running one end before the next', async () => {
  const queue = createQueue();
  const [{ open, opened }, stop, ran] = [gate(), new AbortController(), []];
  const running = queue.add('a', () => opened.then(() => ran.push('running')), stop.signal);
  const waiting = queue.add('a', async () => ran.push('waiting'), stop.signal);
  const other = queue.add('b', async () => ran.push('other'));
  stop.abort(new Error('stopped'));
  await expect(running).rejects.toThrow('stopped');
  await expect(waiting).rejects.toThrow('stopped');
  expect(ran).toEqual([]);
  open();
  await other;
  expect(ran).toEqual(['running', 'other']);
});

test('a job that fails does not hold up the next', async () => {
  const queue = createQueue();
  const failing = queue.add('a', () => Promise.reject(new Error('broken')));
  const next = queue.add('a', async () => 'done');
  await expect(failing).rejects.toThrow('broken');
  expect(await next).toBe('done');
});
