import { route } from '@/lib/http/route';
import { listQuerySchema, listTodos } from '@/lib/todos/list';
import { newTodoSchema } from '@/lib/todos/schema';
import { addTodo } from '@/lib/todos/write';

export const GET = route({ query: listQuerySchema }, ({ owner, query }) => listTodos(owner, query));

export const POST = route({ body: newTodoSchema }, async ({ owner, body }) =>
  Response.json(await addTodo(owner, body), { status: 201 }),
);
