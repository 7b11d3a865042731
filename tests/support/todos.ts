import { api } from './api';

export const allTodos = async () =>
  (await api('GET', '/api/todos?view=all&limit=500')).body.items.sort((a, b) => a.id - b.id);

export const titles = async () => (await allTodos()).map(({ title }) => title);

/** A string is a title. */
export async function addTodos(...todos) {
  const written = [];
  for (const todo of todos)
    written.push((await api('POST', '/api/todos', typeof todo === 'string' ? { title: todo } : todo)).body);
  return written;
}
