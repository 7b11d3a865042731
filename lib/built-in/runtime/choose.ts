/** Decoding under a grammar that is a list of whole answers. */
import type { Token } from 'node-llama-cpp';

/** The logits of `wanted` as the token that follows `tokens`. */
export type NextLogits = (tokens: Token[], wanted: Token[]) => Promise<Map<Token, number>>;

interface Branch {
  /** Indexes of the answers that agree up to `depth`. */
  answers: number[];
  depth: number;
  odds: number;
}

/** Forks that are looked into after the first answer is complete, because a rival may still beat it. */
const SECOND_THOUGHTS = 2;

/**
 * How likely the model finds each answer, given as the tokens of the whole text, prompt included. None may begin
 * with another. The model runs only where answers part: tokens that they share are read in a batch, which is four
 * times as fast as writing them, and what follows the last fork costs nothing.
 */
export async function oddsOf(answers: Token[][], nextLogits: NextLogits): Promise<number[]> {
  const tokenOf = (answer: number, depth: number) => answers[answer]?.[depth] as Token;

  async function fork({ answers: open, depth, odds }: Branch): Promise<Branch[]> {
    const [first = 0] = open;
    const agree = () => open.every((answer) => tokenOf(answer, depth) === tokenOf(first, depth));
    while (tokenOf(first, depth) !== undefined && agree()) depth++;
    // Texts that differ only in what the tokenizer drops.
    if (agree()) return [{ answers: [first], depth, odds }];

    const wanted = [...new Set(open.map((answer) => tokenOf(answer, depth)))];
    const logits = await nextLogits(answers[first]?.slice(0, depth) ?? [], wanted);
    const top = Math.max(...logits.values());
    const weightOf = (token: Token) => Math.exp((logits.get(token) ?? -Infinity) - top);
    const total = wanted.reduce((sum, token) => sum + weightOf(token), 0);
    return wanted
      .map((token) => ({
        answers: open.filter((answer) => tokenOf(answer, depth) === token),
        depth: depth + 1,
        odds: (odds * weightOf(token)) / total,
      }))
      .sort((a, b) => b.odds - a.odds);
  }

  const passed: Branch[] = [];
  let branch: Branch | undefined = { answers: [...answers.keys()], depth: 0, odds: 1 };
  for (let tries = 0; branch && branch.answers.length > 1 && tries <= SECOND_THOUGHTS; tries++) {
    while (branch.answers.length > 1) {
      const [likeliest, ...others] = await fork(branch);
      passed.push(...others);
      branch = likeliest as Branch;
    }
    passed.push(branch);
    branch = passed.sort((a, b) => b.odds - a.odds).shift();
  }

  const odds = answers.map(() => 0);
  for (const { answers: open, odds: shared } of [...passed, ...(branch ? [branch] : [])])
    for (const answer of open) odds[answer] = shared / open.length;
  return odds;
}
