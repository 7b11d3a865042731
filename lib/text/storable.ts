/** Postgres can store neither a NUL nor half a surrogate pair. */
export const storable = (text: string) => text.toWellFormed().replaceAll('\0', '');

/** For `JSON.parse` and `JSON.stringify`. */
export const storableStrings = (_key: string, value: unknown) =>
  typeof value === 'string' ? storable(value) : value;
