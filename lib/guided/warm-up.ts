import type { Language } from '@/messages/catalogue';
import { whileWarming } from '../built-in/runtime/supervisor';
import { isAppError } from '../errors';
import { logFault } from '../log';
import { askClosed } from '../models/closed';
import { modelsOf } from '../models/connect';
import { currentBuiltIn } from '../models/store';
import { byMeaning } from './meaning';
import { finishedInstructions } from './prompts/finished';
import { intentInstructions } from './prompts/intent';
import { pickInstructions } from './prompts/pick';
import { placeInstructions } from './prompts/place';
import { sameInstructions } from './prompts/same';
import { titlesInstructions } from './prompts/titles';

const INSTRUCTIONS = [
  intentInstructions,
  titlesInstructions,
  sameInstructions,
  finishedInstructions,
  placeInstructions,
];

/** Loads the built-in model, and has it read each question's instructions. Never rejects: the runtime keeps a failure. */
export async function warmUp(language: Language): Promise<void> {
  try {
    const builtIn = await currentBuiltIn();
    if (!builtIn) return;
    const models = await modelsOf({ builtIn });
    await whileWarming(async () => {
      await byMeaning('-', [], { embedder: models.embedder, language });
      for (const instructions of models.embedder ? INSTRUCTIONS : [...INSTRUCTIONS, pickInstructions])
        await askClosed(models.assistant, {
          instructions: instructions(language),
          question: '',
          answers: [''],
        });
    });
  } catch (error) {
    if (!isAppError(error)) logFault('fault', error);
  }
}
