import { type LanguageModel, tool } from 'ai';
import { z } from 'zod';
import type { Relation } from '../changes/tables';
import type { Owner } from '../settings/schema';
import { askInSql } from '../sql/ask';
import type { TableDescription } from '../sql/description';
import type { Outcome } from '../sql/outcome';
import { runRead } from '../sql/run';
import { summarise } from '../sql/summary';
import { writeOnce } from '../sql/write';
import { runningTurn } from './leased';
import type { Memory } from './memory';

interface TableTool<Row> {
  /** What the model calls it, and is told of it. */
  name: string;
  description: string;
  relation: Relation;
  table: TableDescription;
  /** A result with this column and the id is a list of rows, and not a count or a summary. */
  mainColumn: string;
  rowsOf: (owner: Owner, ids: number[]) => Promise<Row[]>;
  /** A row as a model reads it. */
  line: (row: Row) => string;
  /** What the nested model needs besides the conversation, under headings. */
  background: (owner: Owner, request: string, conversation: string) => Promise<Record<string, string>>;
  afterWrite?: (owner: Owner, changeId: string) => Promise<void>;
}

async function read<Row>(
  { mainColumn, rowsOf }: TableTool<Row>,
  owner: Owner,
  sql: string,
): Promise<Outcome<Row>> {
  const { rows, more } = await runRead(owner, sql);
  const ids = rows.map(({ id }) => id).filter((id) => z.int32().safeParse(id).success) as number[];
  const isList = ids.length === rows.length && rows.every((row) => mainColumn in row);
  return { status: 'read', sql, rows, more, ...(isList && { items: await rowsOf(owner, ids) }) };
}

/** A tool that takes a request in words, and has a nested model turn it into SQL for one table. */
export function tableTool<Row>(spec: TableTool<Row>) {
  const { name, description, relation, table, line, afterWrite } = spec;
  return tool({
    description,
    inputSchema: z.object({
      crud: z.enum(['c', 'r', 'u', 'd']),
      request: z.string().describe("What to do, in the user's own words. Not SQL."),
    }),
    contextSchema: z.object({
      sessionId: z.string(),
      memory: z.custom<Memory>(),
      client: z.custom<LanguageModel>(),
    }),

    async execute(
      { crud, request },
      { context: { sessionId, memory, client }, toolCallId, abortSignal: signal },
    ): Promise<Outcome<Row>> {
      const { owner, turn } = await runningTurn(sessionId);
      const conversation = await memory.transcript();
      const doubted = await memory.holdsOutsideText();
      const background = {
        'Recent conversation': conversation,
        ...(await spec.background(owner, request, conversation)),
      };
      return askInSql({ client, table, crud, request, background, signal }, (sql) => {
        if (crud === 'r') return read(spec, owner, sql);
        const call = { id: toolCallId, tool: name, input: { crud, request }, sql };
        return writeOnce<Row>({ owner, turn, relation, call, doubted, afterWrite, signal });
      });
    },

    toModelOutput: ({ output }) => ({ type: 'text', value: summarise(output, line) }),
  });
}
