import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { api } from '../support/api';

export const send = (name, bytes) => api('POST', `/api/documents?name=${encodeURIComponent(name)}`, bytes);

export const upload = async (name, bytes) => (await send(name, bytes)).body;

export const listed = async () => (await api('GET', '/api/documents')).body.items;

export const opened = async ({ id }) => (await api('GET', `/api/documents/${id}`)).body;

export function pdfOf(pages, options = {}) {
  const pdf = new PDFDocument({ autoFirstPage: false, ...options });
  for (const text of pages) pdf.addPage().text(text);
  pdf.end();
  return buffer(pdf);
}

/** As many Chinese invoices and tickets are made: the font is named, and neither it nor its character map is embedded. */
export function pdfInStandardChineseFont(text) {
  const content = `BT /F 12 Tf 20 50 Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 100]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>',
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    '<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[6 0 R]>>',
    '<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor 7 0 R/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>',
    '<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>',
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`);
}

export const LEASE = `# Lease

The tenant rents the flat from the landlord.

## Rent

The tenant pays the landlord on the first of each month.

## Pets

Cats are allowed.

## Deposit

The landlord returns the deposit within 14 days.`;
