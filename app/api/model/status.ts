import { totalmem } from 'node:os';
import { BUILT_IN_IDS, BUILT_IN_MODELS, type BuiltInId } from '@/lib/built-in/catalogue';
import type { BuiltInChoice } from '@/lib/built-in/choice';
import { downloadedFiles, partialBytes } from '@/lib/built-in/files';
import { failedDownload, runningDownload } from '@/lib/built-in/job';
import { runtimeStatus } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { toProblem } from '@/lib/errors';
import type { BuiltInStatus, BuiltInView, MemberStatus, ModelStatus } from '@/lib/models/schema';
import { type Choice, currentChoice, currentConnection } from '@/lib/models/store';
import type { Language } from '@/messages/catalogue';
import { runtimeState } from './warming';

/** A container may be allowed less than the machine has. */
const memoryHere = () => Math.min(totalmem(), process.constrainedMemory() || Infinity);

function viewOf(id: BuiltInId, language: Language): BuiltInView {
  const { name, licence, downloadBytes, memoryBytes, measured } = BUILT_IN_MODELS[id];
  const [running, failed] = [runningDownload(), failedDownload()];
  const downloaded = downloadedFiles(id) !== undefined;
  return {
    id,
    name,
    licence,
    downloadBytes,
    memoryBytes,
    measured,
    downloaded,
    partialBytes: partialBytes(id),
    progress: running?.id === id ? running.progress : null,
    error: failed?.id === id && !downloaded ? toProblem(failed.error, language) : null,
  };
}

function builtInStatus(inUse: BuiltInChoice | undefined, language: Language): BuiltInStatus {
  const { error } = runtimeStatus();
  return {
    inUse: inUse
      ? { id: inUse.id ?? null, name: inUse.name, error: error ? toProblem(error, language) : null }
      : null,
    models: BUILT_IN_IDS.map((id) => viewOf(id, language)),
    machineMemoryBytes: memoryHere(),
  };
}

function summary(choice: Choice | undefined): MemberStatus {
  if (choice && 'builtIn' in choice) return { connected: true, runtime: runtimeState() };
  return { connected: choice !== undefined && choice.server.view.key !== 'unreadable' };
}

export const memberStatus = async () => summary(await currentChoice());

export async function modelStatus(language: Language): Promise<ModelStatus> {
  const { model, sqlModel, contextTokens, guided, modelFile } = config();
  const named = {
    OPENAI_MODEL: model,
    ERRAND_SQL_MODEL: sqlModel,
    ERRAND_CONTEXT_TOKENS: contextTokens,
    ERRAND_GUIDED: guided,
    ERRAND_MODEL_FILE: modelFile,
  };
  const choice = await currentChoice();
  const connection = choice && 'server' in choice ? choice.server : await currentConnection();
  return {
    ...summary(choice),
    connection: connection?.view ?? null,
    overrides: Object.entries(named).flatMap(([name, value]) => (value ? [name] : [])),
    builtIn: builtInStatus(choice && 'builtIn' in choice ? choice.builtIn : undefined, language),
  };
}
