import { z } from 'zod';
import { route } from '@/lib/http/route';
import { todoPatchSchema } from '@/lib/todos/schema';
import { deleteTodo, updateTodo } from '@/lib/todos/write';

const byId = z.object({ id: z.coerce.number().pipe(z.int32()) });

export const PATCH = route({ params: byId, body: todoPatchSchema }, ({ owner, params, body }) =>
  updateTodo(owner, params.id, body),
);

export const DELETE = route({ params: byId }, ({ owner, params }) => deleteTodo(owner, params.id));
