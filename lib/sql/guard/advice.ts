/** What to write instead, for the mistakes that models make. Nothing here decides what is allowed. */

const DATE_ARITHMETIC = "Use + and -, as in CURRENT_DATE + 1 or now() - interval '2 hours'.";
const ONE_TABLE = 'Use the one table alone, and compare with other rows through IN (SELECT …).';
const UNNEST = 'To list the elements of an array, put unnest(column) in the SELECT list and use GROUP BY 1.';

export const BACKTICKS = 'PostgreSQL has no backticks. Write names bare.';
export const REGEX = "Regular expressions are not allowed. Use ILIKE '%word%', joined by OR.";
export const ONE_STATEMENT =
  'Write exactly one statement. Insert several rows with one VALUES list, and update several with IN or CASE.';
export const FROM = `FROM takes only the table itself: no join, function or subquery. ${ONE_TABLE} ${UNNEST}`;

/** By the name of a node's kind or field. */
const CONSTRUCTS: [RegExp, string][] = [
  [/^withClause$/, 'WITH is not allowed. Put the conditions in WHERE, or use IN (SELECT …).'],
  [
    /^(larg|rarg|all)$/,
    'UNION, INTERSECT and EXCEPT are not allowed. Combine the conditions with OR and AND.',
  ],
  [/^(fromClause|usingClause)$/, `UPDATE … FROM and DELETE … USING are not allowed. ${ONE_TABLE}`],
  [/^(JoinExpr|Range[A-Z]\w+)$/, FROM],
  [/^(schemaname|catalogname)$/, 'Write the name of the table without a schema.'],
  [
    /^onConflictClause$/,
    'ON CONFLICT is not allowed. Use a plain INSERT, or INSERT … SELECT … WHERE NOT EXISTS (…).',
  ],
  [/^(over|windowClause)$/, 'Window functions are not allowed. Use GROUP BY, or ORDER BY with LIMIT.'],
  [/^lockingClause$/, 'Locks are not allowed. Leave out FOR UPDATE and FOR SHARE.'],
  [
    /^indirection$/,
    'Assign the whole column, with array_append, array_remove or array_replace for an array.',
  ],
  [/^ParamRef$/, 'There are no parameters. Write each value as a literal.'],
  [/^CollateClause$/, 'COLLATE is not allowed. Leave it out.'],
];

const FUNCTIONS: [RegExp, string][] = [
  [/^(curdate|today|current_date)$/, 'Use CURRENT_DATE.'],
  [/^(curtime|getdate|sysdate|datetime|utc_timestamp)$/, `Use now(). ${DATE_ARITHMETIC}`],
  [/^(date_?(add|sub|subtract|diff)|(add|sub)date|timestamp(add|diff)|julianday)$/, DATE_ARITHMETIC],
  [
    /^(year|month|day|hour|minute|week|weekday|dayofweek)$/,
    'Use extract, as in extract(isodow FROM column).',
  ],
  [/^(date_format|strftime)$/, "Use to_char, as in to_char(column, 'YYYY-MM-DD')."],
  [/^(ifnull|isnull|nvl)$/, 'Use coalesce.'],
  [/^(if|iif|field)$/, 'Use CASE WHEN … THEN … ELSE … END.'],
  [/^group_concat$/, "Use string_agg(column, ', ')."],
  [/^rand$/, 'Use random().'],
  [/^format$/, 'Join text with ||.'],
  [/^(array_contains|find_in_set|contains)$/, "Use 'value' = ANY (column) for an array, and ILIKE for text."],
  [/^(regexp_\w+|similar_to_escape|\w+_ts(vector|query))$/, REGEX],
  [/^generate_series$/, 'Write each row in a VALUES list.'],
];

/** By the text of a statement that does not parse. */
const SYNTAX: [RegExp, string][] = [
  [/```/, ONE_STATEMENT],
  [/`/, BACKTICKS],
  [
    /\b(date_?(add|sub)|interval\s+-?\d)/i,
    `An interval is quoted, and there is no DATE_ADD. ${DATE_ARITHMETIC}`,
  ],
  [
    /^(delete|update)\b.*\b(limit|order\s+by)\b/is,
    'UPDATE and DELETE take no ORDER BY or LIMIT. Use WHERE id IN (SELECT id FROM … ORDER BY … LIMIT n).',
  ],
  [/\b(regexp|rlike)\b/i, REGEX],
  [/\btop\s+\d|\blimit\s+\d+\s*,/i, 'Use LIMIT n OFFSET m.'],
  [/\bcurrent_(date|time|timestamp)\s*\(\)/i, 'Write CURRENT_DATE and CURRENT_TIMESTAMP without brackets.'],
  [/\\'|\w'\w/, "Double an apostrophe inside a string, as in 'Mum''s birthday'."],
];

const pick = (advice: [RegExp, string][], subject: string) =>
  advice.find(([pattern]) => pattern.test(subject))?.[1];

export const aboutConstruct = (name: string): string =>
  pick(CONSTRUCTS, name) ?? `This construct (${name}) is not allowed. Write a plainer statement.`;

export const aboutFunction = (name: string): string =>
  `The function ${name}() is not available. ${pick(FUNCTIONS, name) ?? 'Use only the ordinary date, text, number, aggregate and array functions of PostgreSQL.'}`;

export const aboutSyntax = (sql: string): string =>
  pick(SYNTAX, sql) ?? 'Reply with one PostgreSQL statement and nothing else.';
