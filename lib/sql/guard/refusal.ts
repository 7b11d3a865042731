/** Its message goes back to the model for one repair, so it says what to write instead. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}
