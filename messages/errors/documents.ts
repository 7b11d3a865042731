import type { ErrorCatalogue } from '../catalogue';

export const documentErrors = {
  document_empty: {
    status: 422,
    en: '“{name}” is empty. Choose a file with something in it.',
    zh: '“{name}”是空的，请选择有内容的文件。',
  },
  document_too_large: {
    status: 413,
    en: '“{name}” is larger than the limit of {megabytes} MB. Split it, or save a smaller copy.',
    zh: '“{name}”超过了 {megabytes} MB 的上限，请拆分或压缩后再试。',
  },
  document_unsupported: {
    status: 415,
    en: 'Errand cannot read the format of “{name}”. Save it as PDF, Markdown or UTF-8 text, or as a PNG, JPEG, WebP or GIF picture.',
    zh: 'Errand 不支持“{name}”的格式。请另存为 PDF、Markdown、UTF-8 文本，或 PNG、JPEG、WebP、GIF 图片。',
  },
  document_broken: {
    status: 422,
    en: '“{name}” is damaged, or is not what its name says. Download or export it again.',
    zh: '“{name}”已损坏，或实际格式与扩展名不符。请重新下载或导出。',
  },
  document_encrypted: {
    status: 422,
    en: '“{name}” is protected by a password. Save a copy without one, and attach that.',
    zh: '“{name}”有密码保护。请另存一份不带密码的副本再上传。',
  },
  document_scanned: {
    status: 422,
    en: '“{name}” has no text, so it is probably a scan. Run it through text recognition (OCR), or attach its pages as pictures.',
    zh: '“{name}”里没有文字，可能是扫描件。请先做文字识别（OCR），或把页面作为图片上传。',
  },
  document_not_text: {
    status: 422,
    en: '“{name}” is a picture. Only Markdown and text can be made into a PDF.',
    zh: '“{name}”是图片，只有 Markdown 和文本可以转成 PDF。',
  },
  document_too_long: {
    status: 422,
    en: '“{name}” is too long for a PDF: the limit is {limit, number} characters. Split it first.',
    zh: '“{name}”太长，无法转成 PDF（上限为 {limit, number} 个字符）。请先拆分。',
  },
  document_missing: {
    status: 404,
    en: 'No document is called “{name}”. Save it first; a trip’s PDF needs no name.',
    zh: '没有名为“{name}”的文档。请先保存；导出行程的 PDF 不需要名称。',
  },
  nothing_to_print: {
    status: 422,
    en: 'No trip has been planned in this chat. Plan one, or name a document.',
    zh: '这个对话里还没有行程。请先规划行程，或指定一份文档。',
  },
  attachment_missing: {
    status: 422,
    en: 'An attachment is not among your documents. It may have been deleted; attach it again.',
    zh: '有附件不在你的文档中，可能已被删除。请重新添加。',
  },
  too_many_attachments: {
    status: 422,
    en: 'A message can hold {limit} attachments. Send the others in a second one.',
    zh: '一条消息最多带 {limit} 个附件，其余的请另发一条。',
  },
  model_no_pictures: {
    status: 502,
    en: '{model} cannot see pictures. Choose a model that can in Settings, or send your next message without one.',
    zh: '{model} 无法识别图片。请在设置中换用支持图片的模型，或不带图片继续对话。',
  },
} satisfies ErrorCatalogue;
