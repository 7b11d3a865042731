export interface Caps {
  steps: number;
  toolCalls: number;
  ms: number;
}

/** What an agent and all its sub-agents may spend between them. */
export interface Budget {
  left: { steps: number; toolCalls: number };
  /** Sets new caps, counted from the start. */
  raise: (caps: Caps) => void;
  close: () => void;
}

export function createBudget(first: Caps, onTimeUp: (caps: Caps) => void): Budget {
  const started = performance.now();
  const left = { steps: first.steps, toolCalls: first.toolCalls };
  let caps = first;
  let timer = setTimeout(onTimeUp, caps.ms, caps);
  return {
    left,
    raise(next) {
      left.steps += next.steps - caps.steps;
      left.toolCalls += next.toolCalls - caps.toolCalls;
      caps = next;
      clearTimeout(timer);
      timer = setTimeout(onTimeUp, caps.ms - (performance.now() - started), caps);
    },
    close: () => clearTimeout(timer),
  };
}
