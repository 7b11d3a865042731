/** A speech bubble with a tick in it, as in app/icon.svg. */
export function Mark({ size }: { size: number }) {
  return (
    <svg aria-hidden viewBox="0 0 32 32" width={size} height={size}>
      <path
        className="fill-accent"
        d="M11 2h10a9 9 0 0 1 9 9v10a9 9 0 0 1-9 9H4a2 2 0 0 1-2-2V11a9 9 0 0 1 9-9Z"
      />
      <path
        className="fill-none stroke-on-accent"
        d="m10 16.5 4.2 4.2L22 12"
        strokeWidth={3}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function Wordmark() {
  return (
    <span className="flex items-center gap-2 font-semibold tracking-tight">
      <Mark size={20} />
      Errand
    </span>
  );
}
