import { casual } from 'chrono-node/en';
import type { When, WhenContext } from '../when';

export function readEnglish(text: string, { now }: WhenContext): When {
  const reference = { instant: new Date(`${now.toString()}Z`), timezone: 0 };
  const [found] = casual.parse(text, reference, { forwardDate: true });
  if (!found) return { spans: [] };
  const wall = found.date().toISOString();
  return {
    date: wall.slice(0, 10),
    time: found.start.isCertain('hour') ? wall.slice(11, 16) : undefined,
    spans: [{ kind: 'date', start: found.index, end: found.index + found.text.length }],
  };
}
