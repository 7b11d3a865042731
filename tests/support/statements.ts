import fc from 'fast-check';
import type { Crud } from '@/lib/sql/description';

export interface Statement {
  crud: Crud;
  sql: string;
}

/** `<bool>`, `<text>`, `<int>` and `<date>` are holes for expressions. A type's leaves have no holes. */
const GRAMMAR = {
  bool: {
    leaves: [
      'done',
      'true',
      "'work' = ANY (tags)",
      "tags && ARRAY['home']",
      "coalesce(notes, '') ILIKE '%奶%'",
      'due_at < now()',
    ],
    forms: [
      '(<bool> AND <bool>)',
      '(<bool> OR NOT <bool>)',
      '(<bool> IS NOT TRUE)',
      '(<text> IS NULL)',
      "(<text> ILIKE '%milk%')",
      '(<text> IS DISTINCT FROM <text>)',
      '(<date> BETWEEN <date> AND <date>)',
      '(<int> IN (1, <int>))',
      '(<int> IN (SELECT <int> FROM todos WHERE <bool>))',
      'EXISTS (SELECT 1 FROM todos WHERE <bool>)',
      '(<text> = ANY (ARRAY[<text>]))',
    ],
  },
  text: {
    leaves: ['title', 'todos.priority', "'Mum''s; -- 生日 🎂'", "E'a\\nb'"],
    forms: [
      'lower(<text>)',
      'trim(<text>)',
      '(<text> || <text>)',
      'coalesce(<text>, <text>)',
      'left(<text>, <int>)',
      "replace(<text>, 'milk', 'tea')",
      "to_char(<date>, 'Dy')",
      'CASE WHEN <bool> THEN <text> ELSE <text> END',
    ],
  },
  int: {
    leaves: ['id', '0', '7', 'cardinality(tags)'],
    forms: [
      '(<int> + <int>)',
      'length(<text>)',
      'greatest(<int>, <int>)',
      'extract(dow FROM <date>)::int',
      '(SELECT count(*) FILTER (WHERE <bool>) FROM todos)::int',
    ],
  },
  date: {
    leaves: ['due_date', 'CURRENT_DATE', "DATE '2030-05-17'", "(due_at AT TIME ZONE 'Asia/Tokyo')::date"],
    forms: [
      '(<date> + <int>)',
      "date_trunc('week', <date>)::date",
      '(<date> + make_interval(days => <int>))::date',
    ],
  },
};

const STATEMENTS: [Crud, string][] = [
  ['r', 'SELECT * FROM todos WHERE <bool> ORDER BY <date> DESC NULLS LAST LIMIT 10'],
  ['r', 'SELECT DISTINCT <text> AS label FROM todos ORDER BY label'],
  ['r', 'SELECT count(*), max(<date>) FROM todos GROUP BY <date> HAVING sum(<int>) > 0'],
  ['c', "INSERT INTO todos (title, due_date) SELECT 'Copy of ' || <text>, <date> FROM todos WHERE <bool>"],
  ['u', 'UPDATE todos SET notes = <text>, due_date = <date> WHERE <bool> RETURNING <int>'],
  ['u', 'UPDATE todos SET (done, notes) = (<bool>, <text>)'],
  ['d', 'DELETE FROM todos WHERE <bool> RETURNING <text>'],
];

/** Expressions are marked «so», for a test to pick one. */
function fill(form: string, depth: number): fc.Arbitrary<string> {
  const pieces = form.split(/<(bool|text|int|date)>/).map((piece, index) => {
    if (index % 2 === 0) return fc.constant(piece);
    const { leaves, forms } = GRAMMAR[piece as keyof typeof GRAMMAR];
    const leaf = fc.constantFrom(...leaves).map((text) => `«${text}»`);
    return depth === 0
      ? leaf
      : fc.oneof(
          leaf,
          fc.constantFrom(...forms).chain((next) => fill(next, depth - 1)),
        );
  });
  return fc.tuple(...pieces).map((parts) => parts.join(''));
}

const marked = fc
  .constantFrom(...STATEMENTS)
  .chain(([crud, form]) => fill(form, 3).map((sql) => ({ crud, sql })));
const unmark = (sql: string) => sql.replace(/[«»]/g, '');

/** Well-typed statements on the to-dos, of the sort that a model writes. */
export const ordinaryStatement: fc.Arbitrary<Statement> = marked.map(({ crud, sql }) => ({
  crud,
  sql: unmark(sql),
}));

/** An ordinary statement with one of its expressions, at any depth, replaced by the fragment. */
export const statementWith = (fragment: string): fc.Arbitrary<Statement> =>
  fc.tuple(marked, fc.nat()).map(([{ crud, sql }, pick]) => {
    let left = pick % (sql.split('«').length - 1);
    return { crud, sql: unmark(sql.replace(/«.*?»/g, (leaf) => (left-- === 0 ? `(${fragment})` : leaf))) };
  });

const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom("'", '"', ';', '--', '/*', '$$', '\\', '\0', '\uD800', '```', '(', ')'),
);

/** A statement with a few characters, anywhere, replaced by noise. */
export const damaged = (statement: fc.Arbitrary<Statement>): fc.Arbitrary<Statement> =>
  fc.tuple(statement, fc.nat(), fc.nat(5), noise).map(([{ crud, sql }, place, cut, text]) => {
    const at = place % (sql.length || 1);
    return { crud, sql: sql.slice(0, at) + text + sql.slice(at + cut) };
  });

/** Model-labelled. */
export const everydayStatements: Statement[] = (
  [
    ['r', "SELECT t.* FROM todos AS t WHERE lower(t.title) LIKE lower('%Milk%') FETCH FIRST 3 ROWS ONLY"],
    ['r', "SELECT * FROM todos WHERE title || ' ' || coalesce(notes, '') ILIKE '%' || 'milk' || '%'"],
    [
      'r',
      "SELECT * FROM todos WHERE array_to_string(tags, ', ') ILIKE '%work%' OR tags::text ILIKE '%50!%%' ESCAPE '!'",
    ],
    ['r', 'SELECT unnest(tags) AS tag, count(*) FROM todos GROUP BY tag ORDER BY count DESC'],
    ['r', 'SELECT DISTINCT ON (priority) priority, tags[1], repeat FROM todos ORDER BY priority, random()'],
    ['r', "SELECT age(now(), created_at), substring(title FROM 1 FOR 5), position('a' IN title) FROM todos"],
    ['r', "SELECT coalesce(string_agg(title || ' (' || priority || ')', ', '), '') FROM todos"],
    [
      'r',
      "SELECT * FROM todos WHERE due_time BETWEEN TIME '09:00' AND LOCALTIME AND date(due_at) = CURRENT_DATE",
    ],
    ['r', 'SELECT * FROM todos WHERE tags && (SELECT tags FROM todos WHERE id = 1)'],
    ['c', "INSERT INTO todos (title, notes) VALUES ('Snippet', '```sql\nSELECT 1\n```')"],
    ['c', "INSERT INTO todos (title, repeat) SELECT unnest(ARRAY['Run', 'Swim']), 'FREQ=DAILY'"],
    ['u', "UPDATE todos SET tags = array_replace(tags, 'work', 'office') || ARRAY['new']::text[]"],
    ['d', 'DELETE FROM todos t WHERE t.id NOT IN (SELECT min(id) FROM todos GROUP BY title)'],
  ] satisfies [Crud, string][]
).map(([crud, sql]) => ({ crud, sql }));

/** Nearly as much work for each row as the guard allows, so that a few hundred rows pass the time limit. */
export const slowStatement = `SELECT max(length(translate(lpad(title, 100000, 'x'), '${'y'.repeat(400)}', ''))) FROM todos`;
