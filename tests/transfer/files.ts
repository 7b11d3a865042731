import { findFormat } from '@/lib/transfer/import/formats';
import { readEntries } from '@/lib/transfer/import/read';

export async function read(lines, name = '') {
  const found = findFormat(lines.join('\n'), name);
  if ('json' in found) throw new Error('Not a file of to-dos.');
  const reader = {
    timeZone: 'Europe/London',
    locale: 'en-GB',
    language: 'en',
    allDayReminderTime: '09:00',
  } as const;
  const { arrivals, ...notes } = await readEntries(found.entries, reader);
  return { format: found.format, todos: arrivals.map(({ todo }) => todo), ...notes };
}

export const vtodo = (...lines) => ['BEGIN:VTODO', ...lines, 'END:VTODO'];
export const calendar = (...lines) => ['BEGIN:VCALENDAR', ...lines.flat(), 'END:VCALENDAR'];
