import type { ErrorCatalogue } from '../catalogue';

export const exportErrors = {
  export_too_new: {
    status: 422,
    en: 'This export is from a newer Errand (format {version}). Upgrade this one, then import it again.',
    zh: '这份导出文件来自更新版本的 Errand（格式版本 {version}）。请先升级，再重新导入。',
  },
  export_damaged: {
    status: 422,
    en: 'This export cannot be read at “{field}”. Correct it there, or export it again.',
    zh: '导出文件中的“{field}”无法读取。请修正该处，或重新导出。',
  },
} satisfies ErrorCatalogue;
