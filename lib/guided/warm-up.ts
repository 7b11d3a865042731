import type { Language } from '@/messages/catalogue';
import { whileWarming } from '../built-in/runtime/supervisor';
import { isAppError } from '../errors';
import { logFault } from '../log';
import { askClosed } from '../models/closed';
import { currentModels } from '../models/connect';
import { currentChoice } from '../models/store';
import { intentInstructions } from './prompts/intent';
import { pickInstructions } from './prompts/pick';
import { placeInstructions } from './prompts/place';
import { titlesInstructions } from './prompts/titles';

const INSTRUCTIONS = [intentInstructions, titlesInstructions, pickInstructions, placeInstructions];

/** Loads the built-in model, and has it read each question's instructions. Never rejects: the runtime keeps a failure. */
export async function warmUp(language: Language): Promise<void> {
  try {
    if (!('builtIn' in ((await currentChoice()) ?? {}))) return;
    const models = await currentModels();
    if (!models) return;
    await whileWarming(async () => {
      for (const instructions of INSTRUCTIONS)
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
