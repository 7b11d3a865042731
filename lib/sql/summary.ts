import type { Change } from '../changes/change';
import type { Outcome } from './outcome';

const ROWS_OF_A_CHANGE = 10;
const LONGEST_VALUE = 300;

const STATUS = {
  applied: 'Saved',
  pending: 'NOT saved yet. The user must press Approve on the card',
  undone: 'Was saved, but the user has since UNDONE it',
  declined: 'NOT saved. The user declined it',
};

const shorten = (_key: string, value: unknown) =>
  typeof value === 'string' && value.length > LONGEST_VALUE
    ? `${value.slice(0, LONGEST_VALUE).toWellFormed()}…`
    : value;

/** Stored text goes to a model in quotes and on one line, so that it cannot pose as anything but a value. */
export const quote = (value: unknown): string => JSON.stringify(value, shorten);

function changeLines<Row>(change: Change<Row>, line: (row: Row) => string): string[] {
  const shown = change.rows.slice(0, ROWS_OF_A_CHANGE).map(({ before, after }) => {
    if (before && after) return `changed ${line(before)} → ${line(after)}`;
    return after ? `added ${line(after)}` : `deleted ${before && line(before)}`;
  });
  const rest = change.rowCount - shown.length;
  const skipped =
    change.skipped > 0 ? [`${change.skipped} of them had been edited meanwhile and were left alone`] : [];
  return [`${STATUS[change.status]}:`, ...shown, ...(rest > 0 ? [`and ${rest} more`] : []), ...skipped];
}

/** An outcome as a model reads it. The card gets the whole. */
export function summarise<Row>(outcome: Outcome<Row>, line: (row: Row) => string): string {
  if (outcome.status === 'failed') return `Failed, and nothing was changed: ${outcome.error}`;
  if (outcome.status === 'unchanged') return 'Nothing matched, or it was so already. Nothing was changed.';
  if (outcome.status !== 'read') return changeLines(outcome.change, line).join('\n');

  const lines = outcome.items?.map(line) ?? outcome.rows.map(quote);
  if (lines.length === 0) return 'Nothing found.';
  return [
    outcome.more ? `The first ${lines.length} rows (there are more):` : `${lines.length} found:`,
    ...lines,
  ].join('\n');
}
