/** Free text, in the model's own chat format. */
import {
  type ChatHistoryItem,
  ChatMLChatWrapper,
  type LlamaModel,
  LlamaText,
  resolveChatWrapper,
  SpecialTokensText,
  type Token,
} from 'node-llama-cpp';
import type { Jobs, Line } from './protocol';
import type { Reader } from './reader';

function promptOf(model: LlamaModel, lines: Line[]): Token[] {
  const chatHistory = [...lines, { role: 'assistant', text: '' } as const].map(
    ({ role, text }): ChatHistoryItem =>
      role === 'assistant' ? { type: 'model', response: [text] } : { type: role, text },
  );
  const template = model.fileInfo.metadata.tokenizer.chat_template ?? '';
  // SmolLM3's own template puts the day's date first, which no cache would outlive.
  const wrapper = template.includes('<|im_start|>') ? new ChatMLChatWrapper() : resolveChatWrapper(model);
  const noThinking = template.includes('<think>') ? [new SpecialTokensText('<think>\n\n</think>\n')] : [];
  return LlamaText(wrapper.generateContextState({ chatHistory }).contextText, noThinking).tokenize(
    model.tokenizer,
  );
}

export async function write(
  { sequence, tokens, read, recall }: Reader,
  { lines, maxTokens }: Jobs['write']['input'],
  signal: AbortSignal,
  emit: (text: string) => void,
): Promise<Jobs['write']['output']> {
  const { model } = sequence;
  const prompt = promptOf(model, lines);
  const opening = promptOf(
    model,
    lines.filter(({ role }) => role === 'system'),
  );
  const shared = prompt.findIndex((token, at) => token !== opening[at]);
  if (lines[0]?.role === 'system') await recall(prompt.slice(0, shared));
  await read(prompt.slice(0, -1));
  const most = Math.min(maxTokens, sequence.contextSize - prompt.length - 1);
  const written: Token[] = [];
  let sent = 0;
  for await (const token of sequence.evaluate(prompt.slice(-1))) {
    signal.throwIfAborted();
    tokens.written = written.push(token);
    const text = model.detokenize(written).trimStart();
    // One character may take several tokens.
    if (!text.endsWith('\uFFFD') && text.length > sent) {
      emit(text.slice(sent));
      sent = text.length;
    }
    if (written.length >= most) break;
  }
  return { ...tokens, cutOff: written.length >= most };
}
