/** Every limit that a user can meet. docs/configuration.md lists them. */
export const LIMITS = {
  messageCharacters: 32_000,
  titleCharacters: 1000,
  notesCharacters: 10_000,
  tags: 20,
  tagCharacters: 100,
  pageSize: 500,
  jsonBodyBytes: 1_000_000,
  rowsForModel: 200,
  statementCharacters: 8000,
  statementMs: 2000,
  rowsWithoutApproval: 5,
  memoryMessages: 100,
  turn: { steps: 12, toolCalls: 30, ms: 5 * 60_000 },
  plan: { steps: 40, toolCalls: 80, ms: 15 * 60_000 },
  turnsPerMinute: 60,
  tripDays: 30,
} as const;
