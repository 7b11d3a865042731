import type { Language } from '@/messages/catalogue';
import { type Problem, toProblem } from '../../errors';

/** Several requests to one service tend to fail alike, which is said once. */
export function toNotes(errors: unknown[], language: Language): Problem[] {
  const problems = errors.map((error) => toProblem(error, language));
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
