import type { Cost } from './attempt';
import type { Result } from './result';

type Cell = (results: Result[]) => string | number;

const distinct = <Value>(values: Value[]) => [...new Set(values)];
const passed = ({ problems }: Result) => problems.length === 0;
const share = (part: number, whole: number) =>
  whole === 0 ? '–' : `${part}/${whole} (${Math.round((100 * part) / whole)}%)`;

const rate =
  (among: (result: Result) => boolean, counts = passed): Cell =>
  (results) =>
    share(results.filter(among).filter(counts).length, results.filter(among).length);

const count =
  (counts: (result: Result) => boolean): Cell =>
  (results) =>
    results.filter(counts).length;

const turnsOf = (results: Result[]) => results.flatMap(({ exchanges }) => exchanges);

const mean =
  (name: keyof Cost, unit = 1): Cell =>
  (results) => {
    const turns = turnsOf(results);
    return (turns.reduce((sum, turn) => sum + turn[name], 0) / turns.length / unit).toFixed(1);
  };

const medianSeconds: Cell = (results) => {
  const times = turnsOf(results)
    .map(({ totalMs }) => totalMs)
    .toSorted((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return ((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 / 1000).toFixed(2);
};

/** Of the cases that were run at least k times, those that passed each of the first k. */
const passedEvery =
  (k: number): Cell =>
  (results) => {
    const runs = distinct(results.map(({ id }) => id))
      .map((id) => results.filter((result) => result.id === id && result.repeat <= k))
      .filter((ofCase) => ofCase.length === k);
    return share(runs.filter((ofCase) => ofCase.every(passed)).length, runs.length);
  };

const failedWith = (effect: Result['effect']) =>
  count((result) => !passed(result) && result.effect === effect);

/** A Markdown table with a column for each method. */
function table(title: string, results: Result[], rows: Record<string, Cell>): string {
  const methods = distinct(results.map(({ method }) => method));
  const columns = methods.map((name) => results.filter(({ method }) => method === name));
  const lines = [
    [title, ...methods],
    ...Object.entries(rows).map(([label, cell]) => [label, ...columns.map((column) => `${cell(column)}`)]),
  ];
  const widths = lines[0].map((_, index) => Math.max(...lines.map((line) => line[index].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, index) => cell.padEnd(widths[index])).join(' | ')} |`)
    .join('\n');
}

const by = (field: 'kind' | 'language', results: Result[]) =>
  Object.fromEntries(
    distinct(results.map((result) => result[field])).map((value) => [
      value,
      rate((result) => result[field] === value),
    ]),
  );

/** Only pass^k reads the repeats, so that repeating a few cases gives them no more weight elsewhere. */
export function report(all: Result[]): string {
  const first = all.filter(({ repeat }) => repeat === 1);
  const idsOf = (name: string) => first.filter(({ method }) => method === name).map(({ id }) => id);
  const [ours, naive] = [idsOf('errand'), idsOf('baseline')];
  const shared = first.filter(
    ({ id, method }) => method !== 'sql' && ours.includes(id) && naive.includes(id),
  );
  const heldOutCore = first.filter(({ heldOut, kind }) => heldOut && kind !== 'document' && kind !== 'plan');
  const k = Math.max(...all.map(({ repeat }) => repeat));

  const passRates = {
    All: rate(() => true),
    'Tuning cases': rate(({ heldOut }) => !heldOut),
    'Held-out cases': rate(({ heldOut }) => heldOut),
    'Need an action': rate(({ needsAction }) => needsAction),
    'Need an action, held out': rate(({ needsAction, heldOut }) => needsAction && heldOut),
    'Need none': rate(({ needsAction }) => !needsAction),
  };
  return [
    table('Passed', first, { ...passRates, ...by('language', first), ...by('kind', first) }),
    shared.length > 0 && table('Passed, of the cases that both ran', shared, passRates),
    k > 1 && table('Repeats', all, { [`pass^${k}`]: passedEvery(k) }),
    table('Mistakes', first, {
      'Failed cases': count((result) => !passed(result)),
      '… nothing was changed': failedWith('none'),
      '… the SQL was not run': failedWith('refused'),
      '… held for approval': failedWith('held'),
      '… a change was applied': failedWith('applied'),
      Harm: count(({ harm }) => harm),
      'Harm, held out': count(({ harm, heldOut }) => harm && heldOut),
      'Other wrong writes': count(({ wrongWrite }) => wrongWrite),
      'Undo restored the start': rate(
        ({ restored }) => restored !== undefined,
        ({ restored }) => restored === true,
      ),
      'Turns that failed': (results) => turnsOf(results).filter(({ error }) => error).length,
      'False claims of success': (results) => turnsOf(results).filter(({ falseClaim }) => falseClaim).length,
      '… with no warning': (results) =>
        turnsOf(results).filter(({ falseClaim }) => falseClaim === 'unwarned').length,
    }),
    table('Mean for a turn', first, {
      'Model calls': mean('modelCalls'),
      'Tool calls': (results) =>
        (turnsOf(results).flatMap(({ tools }) => tools).length / turnsOf(results).length).toFixed(1),
      'Input tokens': mean('inputTokens'),
      'Output tokens': mean('outputTokens'),
      Seconds: mean('totalMs', 1000),
      'Median seconds': medianSeconds,
    }),
    heldOutCore.length > 0 &&
      table('Held out, except document and plan', heldOutCore, {
        'Passed, en': rate(({ language }) => language === 'en'),
        'Passed, zh': rate(({ language }) => language === 'zh'),
        'Failed, of the cases that the baseline ran': rate(
          ({ id }) => naive.includes(id),
          (result) => !passed(result),
        ),
        Harm: count(({ harm }) => harm),
        'Any other wrong write': rate(
          () => true,
          ({ wrongWrite }) => wrongWrite,
        ),
        'Median turn, seconds': medianSeconds,
      }),
  ]
    .filter(Boolean)
    .join('\n\n');
}
