import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { blocks } from './blocks';
import { loadFont } from './font';
import { type Frame, plainLines } from './lines';
import { COLOURS, drawPages, MARGIN } from './pages';
import { type LoadPicture, loadPictures } from './pictures';
import { descendants, resolveReferences } from './spans';

interface Options {
  title: string;
  /** The only way that a picture is read: an address in the Markdown never opens a file or a connection by itself. */
  loadPicture: LoadPicture;
  /** For all pictures together. */
  pictureWaitMs?: number;
}

function drawFooters(title: string, body: Frame): void {
  const { pdf } = body;
  const frame = { ...body, size: 8, colour: COLOURS.muted };
  const { count } = pdf.bufferedPageRange();
  const [name] = plainLines(title, { ...frame, width: frame.width - 60 });
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    const [number] = plainLines(`${page + 1} / ${count}`, { ...frame, align: 'right' });
    for (const line of [name, number]) line?.draw?.(pdf.page.height - MARGIN + 10);
  }
}

/** GitHub-flavoured Markdown on A4 pages. A picture that cannot be shown leaves its caption. */
export async function typeset(
  markdown: string,
  { title, loadPicture, pictureWaitMs }: Options,
): Promise<Buffer> {
  const root = unified().use(remarkParse).use(remarkGfm).parse(markdown);
  resolveReferences(root);
  const urls = descendants(root).flatMap((node) => (node.type === 'image' ? [node.url] : []));

  // With no font named, pdfkit would load Helvetica from beside its own files.
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    font: '',
    bufferPages: true,
    displayTitle: true,
    info: { Title: title, Creator: 'Errand' },
  });
  const [{ bytes, printable }, pictures] = await Promise.all([
    loadFont(),
    loadPictures(pdf, urls, loadPicture, pictureWaitMs),
  ]);
  pdf.registerFont('text', bytes).font('text');

  const frame = {
    pdf,
    printable,
    left: MARGIN,
    width: pdf.page.width - 2 * MARGIN,
    size: 10,
    colour: COLOURS.ink,
  };
  drawPages(pdf, blocks(root.children, { ...frame, pictures }));
  drawFooters(title, frame);
  pdf.end();
  return buffer(pdf);
}
