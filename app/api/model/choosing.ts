import { keepChoiceAfterDownload } from '@/lib/built-in/job';
import { unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { currentBuiltIn } from '@/lib/models/store';
import type { Language } from '@/messages/catalogue';
import { startWarmUp } from './warming';

/** Makes a change, and has the runtime follow: a model that is left gives its memory back, and the next warms up. */
export async function changeModel(language: Language, change: () => Promise<void>): Promise<void> {
  const before = await currentBuiltIn();
  await change();
  const after = await currentBuiltIn();
  if (before && before.modelFile !== after?.modelFile) unloadRuntime();
  if (after) startWarmUp(language);
}

/** A change that says which model the admin wants. */
export async function chooseModel(language: Language, choose: () => Promise<void>): Promise<void> {
  await changeModel(language, choose);
  keepChoiceAfterDownload();
}
