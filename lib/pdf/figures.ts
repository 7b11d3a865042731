import type { Image } from 'mdast';
import { type Frame, plainLines } from './lines';
import { type Band, COLOURS, gap, keptTogether, sideBySide } from './pages';
import type { Picture } from './pictures';

const IN_A_ROW = 3;
const GUTTER = 10;
const TALLEST = { alone: 170, together: 120 };

const shapeOf = ({ width, height, orientation = 1 }: Picture) =>
  orientation > 4 ? height / width : width / height;

function row(images: Image[], pictures: Map<string, Picture>, frame: Frame, columns: number): Band[] {
  const width = (frame.width - GUTTER * (columns - 1)) / columns;
  const cells = images.map(({ url, alt, title }, index) => {
    const picture = pictures.get(url);
    const left = frame.left + index * (width + GUTTER);
    const caption = plainLines(title ?? alt ?? '', {
      ...frame,
      left,
      width,
      size: 8.5,
      colour: COLOURS.muted,
    });
    return {
      picture,
      left,
      caption,
      height: picture ? Math.min(width / shapeOf(picture), Math.max(picture.width, picture.height)) : 0,
    };
  });
  const height = Math.min(
    TALLEST[columns === 1 ? 'alone' : 'together'],
    Math.max(...cells.map((cell) => cell.height)),
  );
  function draw(top: number) {
    for (const { picture, left } of cells) {
      if (picture) frame.pdf.image(picture as never, left, top, { fit: [width, height], valign: 'bottom' });
      else if (height > 0) frame.pdf.rect(left, top, width, height).fill(COLOURS.shade);
    }
  }
  return keptTogether([
    gap(4),
    { height: height + 3, draw },
    ...sideBySide(cells.map(({ caption }) => caption)),
  ]);
}

/** Pictures that follow each other share rows. Each has its caption under it, whether or not it loaded. */
export function figures(images: Image[], pictures: Map<string, Picture>, frame: Frame): Band[] {
  const columns = images.length === 1 ? 1 : IN_A_ROW;
  return images.flatMap((_, index) =>
    index % columns === 0 ? row(images.slice(index, index + columns), pictures, frame, columns) : [],
  );
}
