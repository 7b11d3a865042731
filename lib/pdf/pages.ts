/** A document is laid out as a column of bands, and only then cut into pages. Lengths are in points. */

export const MARGIN = 56;
export const COLOURS = {
  ink: '#26231f',
  muted: '#6f6a62',
  link: '#1f5fbf',
  rule: '#dedad3',
  shade: '#f5f3ef',
};

/** A strip that is never split: a line of text, a row of pictures, or, with nothing to draw, a gap. */
export interface Band {
  height: number;
  keepWithNext?: boolean;
  draw?: (top: number) => void;
}

export const gap = (height: number): Band => ({ height });

export const keptWithNext = (bands: Band[]): Band[] => bands.map((band) => ({ ...band, keepWithNext: true }));

export const keptTogether = (bands: Band[]): Band[] => [
  ...keptWithNext(bands.slice(0, -1)),
  ...bands.slice(-1),
];

/** The band, with something drawn behind it. */
export const backed = (band: Band, behind: (top: number) => void): Band => ({
  ...band,
  draw(top) {
    behind(top);
    band.draw?.(top);
  },
});

/** Columns of lines, as one. */
export function sideBySide(columns: Band[][]): Band[] {
  return Array.from({ length: Math.max(0, ...columns.map(({ length }) => length)) }, (_, index) => {
    const row = columns.flatMap((column) => column[index] ?? []);
    return {
      height: Math.max(...row.map(({ height }) => height)),
      draw: (top) => row.forEach(({ draw }) => draw?.(top)),
    };
  });
}

/** Runs of bands that belong on one page. A gap goes with what follows it. */
function runsOf(bands: Band[]): Band[][] {
  const runs: Band[][] = [[]];
  for (const band of bands) {
    runs.at(-1)!.push(band);
    if (band.draw && !band.keepWithNext) runs.push([]);
  }
  return runs.filter((run) => run.some(({ draw }) => draw));
}

export function drawPages(pdf: PDFKit.PDFDocument, bands: Band[]): void {
  const bottom = pdf.page.height - MARGIN - 8;
  let top = MARGIN;
  function makeRoom(height: number) {
    if (top + height <= bottom || top === MARGIN) return;
    pdf.addPage();
    top = MARGIN;
  }
  for (const run of runsOf(bands)) {
    makeRoom(run.reduce((sum, { height }) => sum + height, 0));
    for (const { height, draw } of run) {
      // A run that is taller than a page has to be split after all.
      makeRoom(height);
      if (!draw && top === MARGIN) continue;
      draw?.(top);
      top += height;
    }
  }
}
