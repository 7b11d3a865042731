import { type ClipboardEvent, type DragEvent, useRef, useState } from 'react';

/** The ways to hand over files: `open` shows the picker, which needs `input` on the page, and `zone` takes a drop or a paste. */
export function useFilePicker(take: (file: File) => void) {
  const picker = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);

  function takeFrom(event: DragEvent | ClipboardEvent, { files }: DataTransfer) {
    if (files.length === 0) return;
    event.preventDefault();
    for (const file of files) take(file);
  }

  return {
    dragging,
    open: () => picker.current?.click(),
    input: (
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          for (const file of target.files ?? []) take(file);
          // Otherwise the same file could not be picked again.
          target.value = '';
        }}
      />
    ),
    zone: {
      onDragOver(event: DragEvent) {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setDragging(true);
      },
      onDragLeave: () => setDragging(false),
      onDrop(event: DragEvent) {
        setDragging(false);
        takeFrom(event, event.dataTransfer);
      },
      onPaste(event: ClipboardEvent) {
        // A word processor copies a picture of the text along with it.
        const { types } = event.clipboardData;
        if (!(types.includes('text/plain') && types.includes('text/html')))
          takeFrom(event, event.clipboardData);
      },
    },
  };
}
