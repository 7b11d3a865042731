/** The pieces from which a statement's grammar is made. */

export const literal = (value: string | string[] | null): string =>
  value === null
    ? 'NULL'
    : Array.isArray(value)
      ? `ARRAY[${value.map(literal).join(', ')}]::text[]`
      : `'${value.replaceAll("'", "''")}'`;

export const withIds = (rows: { id: number }[]): string =>
  rows.length === 1 ? `id = ${rows[0]?.id}` : `id IN (${rows.map(({ id }) => id).join(', ')})`;
