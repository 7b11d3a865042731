import type { TableDescription } from '../sql/description';

export const todosTable: TableDescription = {
  name: 'todos',
  columns: [
    { name: 'id', type: 'integer', readOnly: true },
    { name: 'title', type: 'text', note: "the task in the user's words and language, without its date" },
    { name: 'notes', type: 'text' },
    { name: 'done', type: 'boolean' },
    { name: 'priority', type: 'text', note: "'low', 'normal' or 'high'" },
    { name: 'tags', type: 'text[]' },
    { name: 'due_date', type: 'date', note: 'NULL if no day is given' },
    { name: 'due_time', type: 'time', note: 'local; NULL means all day' },
    { name: 'due_at', type: 'timestamptz', note: 'follows due_date and due_time, and they follow it' },
    { name: 'time_zone', type: 'text', note: "NULL unless the user names a zone, e.g. 'Asia/Tokyo'" },
    { name: 'repeat', type: 'text', note: "an RRULE such as 'FREQ=WEEKLY;BYDAY=MO,TH', or NULL" },
    { name: 'remind_before', type: 'integer', note: 'minutes' },
    { name: 'created_at', type: 'timestamptz', readOnly: true },
    { name: 'completed_at', type: 'timestamptz' },
  ],
  guidance: `Copy dates from the calendar. Shift days through due_date, and hours or minutes through due_at.
To update or delete particular to-dos, use their ids. If none of those shown is meant, match on the title.
Completing a repeating to-do adds its next one by itself. Leave out done to-dos unless asked. For a list, SELECT *.
Examples:
INSERT INTO todos (title, due_date, due_time) VALUES ('Call Mum', CURRENT_DATE + 1, '15:00'), ('买牛奶', NULL, NULL)
INSERT INTO todos (title, due_at) VALUES ('Check the oven', now() + interval '30 minutes')
SELECT * FROM todos WHERE NOT done AND due_date = CURRENT_DATE ORDER BY due_at
SELECT * FROM todos WHERE NOT done AND due_at < now() ORDER BY due_at
UPDATE todos SET done = true WHERE id = 41
UPDATE todos SET due_date = due_date + 1 WHERE id IN (41, 42)
DELETE FROM todos WHERE title ILIKE '%dentist%'`,
};
