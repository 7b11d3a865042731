import { documentsTool, readDocumentTool } from '../../documents/reading-tools';
import { makePdfTool, writeDocumentTool } from '../../documents/writing-tools';
import { RULES } from '../instructions';
import { type Specialist, TASK } from './kit';

export const writer: Specialist = {
  name: 'writer',
  description: 'Writes and edits documents, and makes PDFs.',
  system: `You read and write the user's documents, in the user's language. Do the task, then report in a sentence or two, naming what you saved.
- To change a document, read all of it, then write all of it again under the same name.
- For a PDF, write the document first, then call make_pdf with its name. For a planned trip's PDF, only call make_pdf, with no name.
- Add a picture as ![caption](address), only with an address that you were given.
${RULES}`,
  instruction: TASK,
  tools: ({ owner, where }) => {
    const asker = { owner: owner.id, sessionId: where.sessionId };
    return {
      documents: documentsTool(asker),
      read_document: readDocumentTool(asker),
      write_document: writeDocumentTool(owner, where),
      make_pdf: makePdfTool(owner, where),
    };
  },
  history: 5,
  reached: 'asked',
};
