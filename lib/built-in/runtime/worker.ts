/** The model's own process, so that its crash or its memory is never the server's. */
import { statSync } from 'node:fs';
import { getLlama, InsufficientMemoryError, type LlamaEmbeddingContext, LlamaLogLevel } from 'node-llama-cpp';
import { oddsOf } from './choose';
import { CONTEXT_TOKENS, type Job, type Jobs, type Report, type Request, type Setup } from './protocol';
import { BATCH_TOKENS, createReader, type Reader, TooLong } from './reader';
import { write } from './write';

const EMBEDDED_TOKENS = 128;

const report = (message: Report) => process.send?.(message);

async function choose(
  { sequence: { model }, tokens, recall, nextLogits }: Reader,
  { instructions, question, answers }: Jobs['choose']['input'],
): Promise<Jobs['choose']['output']> {
  const { bos, shouldPrependBosToken } = model.tokens;
  const known = [...(shouldPrependBosToken && bos !== null ? [bos] : []), ...model.tokenize(instructions)];
  await recall(known);
  // Each is tokenized with the question, since a prompt that ends inside a token gives junk.
  const texts = answers.map((answer) => model.tokenize(`${question}${answer}\n`, false, 'trimLeadingSpace'));
  const odds = await oddsOf(texts, (after, wanted) => nextLogits([...known, ...after], wanted));
  return { ...tokens, odds };
}

async function embed(context: LlamaEmbeddingContext, texts: string[], signal: AbortSignal) {
  const { bos } = context.model.tokens;
  const vectors: number[][] = [];
  for (const text of texts) {
    signal.throwIfAborted();
    const tokens = context.model.tokenize(text).slice(0, EMBEDDED_TOKENS - 4);
    // The model was trained with its opening token, which the library adds for no such vocabulary.
    vectors.push([...(await context.getEmbeddingFor(bos === null ? tokens : [bos, ...tokens])).vector]);
  }
  return vectors;
}

async function load({ modelFile, embeddingFile, cacheFolder, threads: asked }: Setup) {
  const llama = await getLlama({ build: 'never', skipDownload: true, logLevel: LlamaLogLevel.error });
  // More threads than cores wait for each other, and are many times slower.
  const threads = (llama.maxThreads = asked ?? llama.cpuMathCores);
  // For a processor the weights are laid out afresh, and a mapped file would hold them a second time.
  const model = await llama.loadModel({ modelPath: modelFile, useMmap: llama.gpu ? 'auto' : false });
  const context = await model.createContext({
    contextSize: CONTEXT_TOKENS,
    batchSize: BATCH_TOKENS,
    threads,
  });
  const embedder = embeddingFile ? await llama.loadModel({ modelPath: embeddingFile }) : undefined;
  const meanings = await embedder?.createEmbeddingContext({ contextSize: EMBEDDED_TOKENS, threads });

  const { size, mtimeMs } = statSync(modelFile);
  const identity = [size, mtimeMs, llama.llamaCppRelease.release, llama.gpu, model.gpuLayers].join();
  const reading = createReader(context.getSequence(), cacheFolder, identity);

  return async ({ kind, input }: Job, signal: AbortSignal): Promise<Jobs[Job['kind']]['output']> => {
    if (kind === 'choose') return choose(reading(signal), input);
    if (kind === 'embed') return { vectors: meanings && (await embed(meanings, input.texts, signal)) };
    return write(reading(signal), input, signal, (text) => report({ type: 'text', text }));
  };
}

function fail(error: unknown): void {
  const detail = error instanceof Error ? error.message : String(error);
  const lacksMemory =
    error instanceof InsufficientMemoryError ||
    /alloc|out of memory|too large for the available/i.test(detail);
  report({
    type: 'failed',
    cause: error instanceof TooLong ? 'context' : lacksMemory ? 'memory' : 'other',
    detail,
  });
}

// However the server ends, this process does not outlive it. Ctrl+C reaches both, and the server decides.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.on('SIGINT', () => {});

process.once('message', (setup: Setup) => {
  load(setup).then((run) => {
    let running = new AbortController();
    process.on('message', (request: Request) => {
      if (request.kind === 'stop') return running.abort();
      running = new AbortController();
      run(request, running.signal).then((output) => report({ type: 'done', output }), fail);
    });
    report({ type: 'done' });
  }, fail);
});
