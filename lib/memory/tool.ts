import { tableTool } from '../sessions/table-tool';
import type { TableDescription } from '../sql/description';
import { quote } from '../sql/summary';
import type { Fact } from './fact';
import { getFacts, listFacts } from './facts';
import { mostRelevant } from './recall';

const BACKGROUND_TOKENS = 600;

const factsTable: TableDescription = {
  name: 'facts',
  columns: [
    { name: 'id', type: 'integer', readOnly: true },
    { name: 'text', type: 'text', note: "one short fact, in the first person and the user's language" },
    { name: 'created_at', type: 'timestamptz', readOnly: true },
  ],
  guidance: `One row for each fact, which must make sense without the conversation. Do not add a fact that is stored already.
To update or delete particular facts, use their ids. If none of those shown is meant, match on the text.
For a list, SELECT *.
Examples:
INSERT INTO facts (text) VALUES ('I''m left-handed'), ('我女儿叫朵朵')
SELECT * FROM facts ORDER BY id
UPDATE facts SET text = 'I drive to work' WHERE id = 7
DELETE FROM facts WHERE id = 7`,
};

// No "#": in a conversation that marks the id of a to-do.
const line = ({ id, text }: Fact) => `fact ${id}: ${quote(text)}`;

export const memoryTool = tableTool<Fact>({
  name: 'memory',
  description: 'Remember (c), list (r), correct (u) or forget (d) lasting facts about the user. Not tasks.',
  relation: 'facts',
  table: factsTable,
  mainColumn: 'text',
  rowsOf: getFacts,
  line,
  async background(owner, request) {
    const { items } = await listFacts(owner);
    const shown = mostRelevant(items, request, BACKGROUND_TOKENS).map(line);
    if (shown.length < items.length) shown.push('(there are more)');
    return { 'Stored facts (with their ids)': shown.join('\n') || '(there are none)' };
  },
});
