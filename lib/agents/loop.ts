import { runStep, type Step } from './step';

/** Feeds a step its own output, `times` times or until `until` holds, whichever comes first. */
export function loop<State>(
  name: string,
  step: Step<State, State>,
  { times, until }: { times: number; until?: (state: State) => boolean },
): Step<State, State> {
  return async (first, run) => {
    let state = first;
    for (let round = 0; round < times && !until?.(state); round++)
      state = await runStep(name, step, state, run);
    return state;
  };
}

/** Runs a step on each item of a list in turn. It also gets the outputs so far. */
export function loopOver<Item, Output>(
  name: string,
  step: Step<{ item: Item; earlier: Output[] }, Output>,
): Step<Item[], Output[]> {
  return async (items, run) => {
    const earlier: Output[] = [];
    for (const item of items) earlier.push(await runStep(name, step, { item, earlier }, run));
    return earlier;
  };
}
