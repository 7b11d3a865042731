import type { ErrorCatalogue } from '../catalogue';

export const requestErrors = {
  invalid_json: { status: 400, en: 'The request body is not valid JSON.', zh: '请求内容不是有效的 JSON。' },
  invalid_input: { status: 422, en: 'Check {field}: {problem}', zh: '请检查 {field}：{problem}' },
  too_large: {
    status: 413,
    en: 'That is more than the limit of {megabytes} MB. Send less at a time.{what, select, import { If it is an Errand export, split it as docs/export.md shows, or move everything with “errand backup” and “errand restore”.} other {}}',
    zh: '内容超过了 {megabytes} MB 的上限，请分批发送。{what, select, import {如果是 Errand 导出文件，请按 docs/export.md 的说明拆分，或用“errand backup”和“errand restore”整体迁移。} other {}}',
  },
  not_found: {
    status: 404,
    en: 'That does not exist. It may have been deleted.',
    zh: '找不到该内容，它可能已被删除。',
  },
  foreign_host: {
    status: 403,
    en: 'Errand does not answer at this address. Open it at localhost.',
    zh: 'Errand 不接受通过此地址访问，请使用 localhost 打开。',
  },
  foreign_origin: {
    status: 403,
    en: 'Another site tried to change something in Errand, and was refused.',
    zh: '其他网站试图修改 Errand 的内容，已被拒绝。',
  },
  shutting_down: {
    status: 503,
    en: 'Errand is restarting. Try again in a moment.',
    zh: 'Errand 正在重启，请稍后重试。',
  },
  database_unavailable: {
    status: 503,
    en: 'The database is not answering. Check that it is running, then try again.',
    zh: '数据库没有响应。请确认它正在运行，然后重试。',
  },
  disk_full: {
    status: 507,
    en: 'The disk that holds Errand’s data is full, so this could not be done. Free some space, then try again.',
    zh: '存放 Errand 数据的磁盘已满，操作未能完成。请腾出一些空间后重试。',
  },
  internal: {
    status: 500,
    en: 'Something went wrong inside Errand. Try again; the server’s log shows where.',
    zh: 'Errand 内部出错。请重试，服务器日志记录了出错位置。',
  },
} satisfies ErrorCatalogue;
