import type { Catalogue } from './catalogue';

export const documents = {
  title: { en: 'Documents', zh: '文档' },
  all: { en: 'All documents', zh: '全部文档' },
  empty: { en: 'No documents yet', zh: '还没有文档' },
  emptyHint: {
    en: 'Add Markdown, text, PDF files or pictures, then ask about them in a chat.',
    zh: '添加 Markdown、文本、PDF 或图片，然后就能在对话里提问。',
  },
  missing: { en: 'This document is not here', zh: '找不到这个文档' },
  missingHint: { en: 'It may have been deleted.', zh: '它可能已被删除。' },
  kind: {
    en: '{kind, select, markdown {Markdown} pdf {PDF} picture {Picture} other {Text}}',
    zh: '{kind, select, markdown {Markdown} pdf {PDF} picture {图片} other {文本}}',
  },
  page: { en: 'Page {page}', zh: '第 {page} 页' },

  attach: { en: 'Attach files', zh: '添加附件' },
  attachments: { en: 'Attachments', zh: '附件' },
  upload: { en: 'Upload', zh: '上传' },
  uploading: { en: 'Uploading {name}', zh: '正在上传 {name}' },
  remove: { en: 'Remove {name}', zh: '移除 {name}' },
  tooMany: {
    en: 'A message takes up to {limit} files. Remove {excess}.',
    zh: '一条消息最多带 {limit} 个文件，请移除 {excess} 个。',
  },
  tooLarge: {
    en: 'This file is over the limit of {megabytes} MB. Split it, or make it smaller.',
    zh: '文件超过了 {megabytes} MB 的上限，请拆分或压缩后再试。',
  },

  download: { en: 'Download', zh: '下载' },
  downloadPdf: { en: 'Download as PDF', zh: '下载为 PDF' },
  deleteTitle: { en: 'Delete this document?', zh: '删除这个文档？' },
  deleteHint: {
    en: '“{name}” will be deleted for good. Passages already quoted in chats stay there.',
    zh: '“{name}”将被永久删除。对话中已引用的段落仍会保留。',
  },

  reading: { en: 'Reading your documents…', zh: '正在查阅文档…' },
  passages: {
    en: '{count, plural, one {# passage} other {# passages}} from your documents',
    zh: '文档中的 {count} 个段落',
  },
  noPassages: { en: 'Nothing found in your documents', zh: '文档中没有找到相关内容' },
  writing: { en: 'Writing the document…', zh: '正在撰写文档…' },
  saved: { en: 'Saved to Documents', zh: '已保存到文档' },
  notSaved: { en: 'Could not save the document', zh: '文档保存失败' },
} satisfies Catalogue;
