import { route } from '@/lib/http/route';
import { parseRequestSchema, parseTodo } from '@/lib/todos/parse';

export const POST = route({ body: parseRequestSchema }, ({ owner, body: { text, ...options } }) =>
  parseTodo(text, owner, options),
);
