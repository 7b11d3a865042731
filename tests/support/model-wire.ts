/** How a scripted answer looks on the wire, in OpenAI's two protocols, and what a real server would refuse. */

const USAGE = { input: 20, output: 10 };

/** Up to four pieces, never splitting a character. */
function pieces(text = '') {
  const characters = Array.from(text);
  const size = Math.ceil(characters.length / 4);
  return Array.from({ length: size && Math.ceil(characters.length / size) }, (_, index) =>
    characters.slice(index * size, (index + 1) * size).join(''),
  );
}

const chatUsage = {
  prompt_tokens: USAGE.input,
  completion_tokens: USAGE.output,
  total_tokens: USAGE.input + USAGE.output,
};
const chatCall = (call, input) => ({
  id: call.id,
  type: 'function',
  function: { name: call.name, arguments: input },
});

export const chatCompletions = {
  toolNames: (body) => (body.tools ?? []).map((tool) => tool.function.name),

  refusal({ messages }) {
    if (!messages?.length) return 'messages must not be empty';
    let waiting: string[] = [];
    for (const message of messages) {
      if (message.role === 'tool') {
        if (!waiting.includes(message.tool_call_id)) return `no tool call ${message.tool_call_id}`;
        waiting = waiting.filter((id) => id !== message.tool_call_id);
        continue;
      }
      if (waiting.length > 0) break;
      waiting = (message.tool_calls ?? []).map((call) => call.id);
    }
    return waiting.length > 0 ? `no result for the tool call ${waiting[0]}` : undefined;
  },

  whole: ({ id, text, reasoning, calls, finish = 'stop' }, { model }) => ({
    id,
    object: 'chat.completion',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: text ?? null,
          reasoning_content: reasoning,
          tool_calls: calls.length > 0 ? calls.map((call) => chatCall(call, call.input)) : undefined,
        },
        finish_reason: calls.length > 0 ? 'tool_calls' : finish,
      },
    ],
    usage: chatUsage,
  }),

  stream({ id, text, reasoning, calls, finish = 'stop' }, { model, stream_options }) {
    const chunk = (fields) => ({ id, object: 'chat.completion.chunk', created: 1, model, ...fields });
    const delta = (delta, finish_reason = null) => chunk({ choices: [{ index: 0, delta, finish_reason }] });
    return {
      opening: [
        delta({ role: 'assistant', content: '' }),
        ...pieces(reasoning).map((reasoning_content) => delta({ reasoning_content })),
        ...pieces(text).map((content) => delta({ content })),
      ],
      closing: [
        ...calls.flatMap((call, index) => [
          delta({ tool_calls: [{ index, ...chatCall(call, '') }] }),
          ...pieces(call.input).map((part) =>
            delta({ tool_calls: [{ index, function: { arguments: part } }] }),
          ),
        ]),
        delta({}, calls.length > 0 ? 'tool_calls' : finish),
        ...(stream_options?.include_usage ? [chunk({ choices: [], usage: chatUsage })] : []),
        '[DONE]',
      ],
    };
  },
};

function outputItems({ id, text, reasoning, calls }) {
  const summary = [{ type: 'summary_text', text: reasoning }];
  const content = [{ type: 'output_text', text, annotations: [] }];
  return [
    ...(reasoning ? [{ type: 'reasoning', id: `rs_${id}`, encrypted_content: 'sealed', summary }] : []),
    ...(text ? [{ type: 'message', id: `msg_${id}`, role: 'assistant', content }] : []),
    ...calls.map((call) => ({
      type: 'function_call',
      id: `fc_${call.id}`,
      call_id: call.id,
      name: call.name,
      arguments: call.input,
      status: 'completed',
    })),
  ];
}

function itemEvents(item, output_index) {
  const at = { item_id: item.id, output_index, summary_index: 0 };
  const deltas = (kind, text) =>
    pieces(text).map((delta) => ({ type: `response.${kind}.delta`, ...at, delta }));
  return [
    { type: 'response.output_item.added', output_index, item: { ...item, arguments: item.arguments && '' } },
    ...deltas('reasoning_summary_text', item.summary?.[0].text),
    ...deltas('output_text', item.content?.[0].text),
    ...deltas('function_call_arguments', item.arguments),
    { type: 'response.output_item.done', output_index, item },
  ];
}

export const responses = {
  toolNames: (body) => (body.tools ?? []).map((tool) => tool.name),

  refusal({ input, store }) {
    if (!input?.length) return 'input must not be empty';
    const ofType = (type) => input.filter((item) => item.type === type);
    if (store === false && ofType('item_reference').length > 0)
      return 'items are not kept when store is false';
    const [calls, results] = ['function_call', 'function_call_output'].map((type) =>
      ofType(type).map((item) => item.call_id),
    );
    const lone = [...calls, ...results].find((id) => !calls.includes(id) || !results.includes(id));
    return lone && `the tool call ${lone} and its result must both be sent`;
  },

  whole: (answer, { model }) => ({
    id: `resp_${answer.id}`,
    object: 'response',
    created_at: 1,
    status: 'completed',
    model,
    output: outputItems(answer),
    usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
  }),

  stream(answer, body) {
    const response = responses.whole(answer, body);
    const events = response.output.map(itemEvents);
    const spoken = events.length - answer.calls.length;
    return {
      opening: [
        {
          type: 'response.created',
          response: { ...response, status: 'in_progress', output: [], usage: null },
        },
        ...events.slice(0, spoken).flat(),
      ],
      closing: [...events.slice(spoken).flat(), { type: 'response.completed', response }],
    };
  },
};

export const eventStream = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

/** A step that streams exactly these deltas. A string among them is text. */
export const streamOf = (deltas, ending: object = { choices: [{ delta: {}, finish_reason: 'stop' }] }) => ({
  raw: eventStream([
    ...deltas.map((delta) => ({
      choices: [{ delta: typeof delta === 'string' ? { content: delta } : delta }],
    })),
    ending,
  ]),
});
