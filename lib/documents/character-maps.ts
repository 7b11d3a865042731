/** A PDF that names a standard Chinese font, and does not embed it, can be read only with these. */
export const CHARACTER_MAPS = 'node_modules/pdfjs-dist/cmaps';
