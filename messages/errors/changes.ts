import type { ErrorCatalogue } from '../catalogue';

export const changeErrors = {
  edited_meanwhile: {
    status: 409,
    en: 'That has been edited since, so it was left as it is. Undo the later change first.',
    zh: '该内容之后又被修改过，因此保持不变。请先撤销较新的修改。',
  },
  change_expired: {
    status: 409,
    en: 'That change is too old. Undo lasts 30 days, and a change waits one day for approval.',
    zh: '该修改已过期。撤销保留 30 天，待确认的修改保留 1 天。',
  },
  change_settled: {
    status: 409,
    en: 'That change is {status, select, applied {already applied} pending {still waiting for approval} undone {already undone} other {already declined}}.',
    zh: '该修改{status, select, applied {已生效} pending {仍在等待确认} undone {已被撤销} other {已被拒绝}}。',
  },
  change_not_by_mcp: {
    status: 403,
    en: 'That change was not made through MCP, so it cannot be undone from here. Undo it in Errand, under Recent changes.',
    zh: '该修改不是通过 MCP 进行的，无法在这里撤销。请在 Errand 的“最近的修改”中撤销。',
  },
  todos_not_found: {
    status: 404,
    en: 'There is no to-do with the id {ids}, so nothing was changed. List the to-dos to get their ids.',
    zh: '找不到编号为 {ids} 的待办，因此未做任何修改。请先列出待办以获取编号。',
  },
} satisfies ErrorCatalogue;
