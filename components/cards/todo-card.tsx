import { CircleAlert, ListTodo, SearchX, Table2 } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import type { Outcome } from '@/lib/sql/outcome';
import type { Todo } from '@/lib/todos/schema';
import { ResultTable } from '../changes/result-table';
import { Statement } from '../changes/statement';
import { FoundTodos } from '../todos/found';
import { TodoReceipt } from '../todos/todo-receipt';
import { Card, WorkingCard } from './card';

function ReadCard({ rows, items, more, sql }: Extract<Outcome<Todo>, { status: 'read' }>) {
  const t = useTranslations('todos');
  const count = (items ?? rows).length;
  if (count === 0) {
    return (
      <Card icon={SearchX} title={t('foundNone')}>
        <Statement sql={sql} />
      </Card>
    );
  }
  return items ? (
    <Card icon={ListTodo} title={t(more ? 'foundFirst' : 'found', { count })}>
      <FoundTodos todos={items} />
      <Statement sql={sql} />
    </Card>
  ) : (
    <Card icon={Table2} title={t(more ? 'summaryCut' : 'summary', { count })}>
      <ResultTable rows={rows} />
      <Statement sql={sql} />
    </Card>
  );
}

export function TodoCard({ part }: { part: ToolPart<'todo' | 'trip_todos'> }) {
  const t = useTranslations('todos');
  if (part.state !== 'output-available')
    return (
      <WorkingCard
        title={t('working', { crud: part.type === 'tool-todo' ? (part.input?.crud ?? '') : 'c' })}
      />
    );

  const { output } = part;
  switch (output.status) {
    case 'read':
      return <ReadCard {...output} />;
    case 'applied':
    case 'pending':
      return <TodoReceipt change={output.change} sql={output.sql} />;
    case 'unchanged':
      return (
        <Card icon={SearchX} title={t('unchanged')}>
          <Statement sql={output.sql} />
        </Card>
      );
    case 'failed': {
      // Only a trip's to-dos fail in words that are meant for the user.
      const forUser = part.type === 'tool-trip_todos';
      return (
        <Card
          icon={CircleAlert}
          tone="failed"
          title={t('failed')}
          note={forUser ? output.error : t('failedHint')}
        >
          {!forUser && <Statement sql={output.sql} error={output.error} />}
        </Card>
      );
    }
  }
}
