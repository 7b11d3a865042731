import { z } from 'zod';
import { LIMITS } from '../limits';
import { timeZoneSchema } from '../settings/schema';

const day = z.iso
  .date()
  .refine((date) => date >= '1900-01-01' && date <= '2200-01-01', 'use a date from 1900 to 2199');

const fields = z.object({
  title: z.string().trim().min(1).max(LIMITS.titleCharacters),
  notes: z.string().max(LIMITS.notesCharacters).nullable(),
  done: z.boolean(),
  priority: z.enum(['low', 'normal', 'high']),
  tags: z.array(z.string().trim().min(1).max(LIMITS.tagCharacters)).max(LIMITS.tags),
  dueDate: day.nullable(),
  /** Null is all day. */
  dueTime: z.iso.time({ precision: -1 }).nullable(),
  /** Null follows the user; set for a time that must not move, such as a flight. */
  timeZone: timeZoneSchema.nullable(),
  /** An RRULE, counted from `repeatStart`. */
  repeat: z.string().max(500).nullable(),
  repeatStart: day.nullable(),
  /** Minutes. */
  remindBefore: z.int().min(0).max(525_600).nullable(),
});

export const todoPatchSchema = fields.partial();
export const newTodoSchema = todoPatchSchema.extend({ title: fields.shape.title });

export type TodoPatch = z.infer<typeof todoPatchSchema>;
export type NewTodo = z.infer<typeof newTodoSchema>;

export interface Todo extends z.infer<typeof fields> {
  id: number;
  createdAt: string;
  completedAt: string | null;
}
