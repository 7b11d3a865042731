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
} satisfies ErrorCatalogue;
