import { and, eq, isNotNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { journal } from '@/db/schema/changes';
import { fromImage, type Image } from '../changes/tables';
import { AppError } from '../errors';
import { todoPatchSchema } from './schema';

/** A row that SQL wrote must pass the same checks as one that the API was sent. */
export async function afterTodoWrite(changeId: string): Promise<void> {
  const written = await db
    .select({ after: journal.after })
    .from(journal)
    .where(and(eq(journal.changeId, changeId), isNotNull(journal.after)));
  for (const { after } of written) {
    const [issue] = todoPatchSchema.safeParse(fromImage('todos', after as Image)).error?.issues ?? [];
    if (issue) throw new AppError('invalid_input', { field: issue.path.join('.'), problem: issue.message });
  }
}
