import { Chat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import type { ChatMessage } from '@/lib/assistant/message';
import type { Page } from '@/lib/http/page';
import { api, fetchOk, refresh } from '../api';
import { onNews } from '../shell/news';
import { newId } from './new-id';

type Trigger = 'submit' | 'retry' | 'regenerate' | 'edit';

export interface Progress {
  phase: 'loading' | 'idle' | 'replying';
  /** Whether the latest turn was begun on this page. */
  begunHere: boolean;
  /** Where the messages before those on screen begin. */
  earlier: string | null;
  /** A request that failed. A reply that failed says so itself. */
  failure: { error: unknown; retry: () => unknown } | null;
}

const REJOIN_PAUSES_MS = [0, 500, 1000, 2000, 4000];

/** Starting a request is slow enough to hold up a reply on a slow phone, so each gets a task of its own. */
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function refreshSoon(...lists: string[]) {
  for (const list of lists) void nextTask().then(() => refresh(list));
}

export const refreshAfterTools = () =>
  refreshSoon('/api/todos', '/api/facts', '/api/changes', '/api/sessions');

export type Conversation = ReturnType<typeof createConversation>;

/** One session's messages, kept in step with the server, which owns them and runs a turn whether or not we listen. */
export function createConversation(sessionId: string, report: (progress: Partial<Progress>) => void) {
  let watching = true;
  let replying = false;
  /** How many turns this page has started or joined. A page of messages that was asked for before one is stale. */
  let turns = 0;
  let taken = Promise.resolve(true);
  let onAccepted = () => {};

  const chat = new Chat<ChatMessage>({
    id: sessionId,
    generateId: newId,
    transport: new DefaultChatTransport({
      prepareSendMessagesRequest: ({ messages, body }) => ({
        body: { sessionId, message: messages.at(-1), ...body },
      }),
      fetch: async (url, init) => {
        if (init?.method !== 'POST') return fetchOk(url, init);
        await nextTask();
        // Not abortable: leaving the session straight after sending must not take the message back.
        const response = await fetchOk(url, { ...init, signal: null });
        onAccepted();
        return response;
      },
    }),
  });

  const isRunning = () => chat.lastMessage?.metadata?.state === 'running';
  const isCutShort = () => isRunning() || chat.lastMessage?.role === 'user';
  const fetchPage = (query = '') =>
    api<Page<ChatMessage>>('GET', `/api/sessions/${sessionId}/messages?limit=50${query}`);

  async function loadNewest() {
    const since = turns;
    const { items: fetched, nextCursor } = await fetchPage();
    if (turns !== since) return;
    // A message that has not changed keeps its identity, and so is not rendered again.
    const shown = new Map(chat.messages.map((message) => [message.id, message]));
    const items = fetched.map((message) => {
      const old = shown.get(message.id);
      return old && JSON.stringify(old) === JSON.stringify(message) ? old : message;
    });
    const overlap = chat.messages.findIndex(({ id }) => id === items[0]?.id);
    chat.messages = [...chat.messages.slice(0, Math.max(overlap, 0)), ...items];
    if (overlap <= 0) report({ earlier: nextCursor });
  }

  function begin(begunHere: boolean) {
    replying = true;
    turns++;
    report({ phase: 'replying', begunHere, failure: null });
  }

  function idle(progress: Partial<Progress> = {}) {
    replying = false;
    report({ phase: 'idle', ...progress });
  }

  /** Another tab or device may have begun a turn here. */
  async function catchUp() {
    if (replying || chat.messages.length === 0) return;
    const lostTrack = isCutShort();
    try {
      await loadNewest();
    } catch {
      // The connection's return is news too.
      return;
    }
    if (replying) return;
    if (isRunning()) await rejoin();
    else if (lostTrack) idle({ failure: null });
  }

  function finish() {
    idle();
    refreshAfterTools();
  }

  /** Follows a reply to its end. The replay replaces the partial reply, which stays on screen until then. */
  async function rejoin() {
    begin(false);
    for (let attempt = 0; ; attempt++) {
      const lastPause = attempt >= REJOIN_PAUSES_MS.length - 1;
      await new Promise((resolve) => setTimeout(resolve, REJOIN_PAUSES_MS.at(lastPause ? -1 : attempt)));
      if (!watching) return;
      await chat.resumeStream();
      try {
        if (watching && isCutShort()) await loadNewest();
        if (!isRunning()) break;
      } catch (error) {
        if (!lastPause) continue;
        report({ failure: { error, retry: rejoin } });
        break;
      }
    }
    finish();
  }

  async function load() {
    report({ phase: 'loading', failure: null });
    try {
      await loadNewest();
    } catch (error) {
      return report({ failure: { error, retry: load } });
    }
    if (isRunning()) await rejoin();
    else report({ phase: 'idle' });
  }

  /**
   * Starts a turn from `message`, in place of any that it started before. Resolves as soon as the server has taken it
   * (true) or refused it (false); a refusal puts the screen back, and offers `retry`.
   */
  function start(trigger: Trigger, message: ChatMessage, retry: () => unknown): Promise<boolean> {
    const before = chat.messages;
    const index = before.findIndex(({ id }) => id === message.id);
    begin(true);
    chat.messages = [...(index < 0 ? before : before.slice(0, index)), message];

    let accepted = false;
    taken = new Promise((resolve) => {
      onAccepted = () => {
        accepted = true;
        resolve(true);
        refreshSoon('/api/sessions');
      };
      // The message is drawn in this task, which is work enough for one.
      const turn = nextTask().then(() => chat.regenerate({ body: { trigger } }));
      void turn.then(() => {
        if (accepted) return isCutShort() ? rejoin() : finish();
        chat.messages = before;
        idle({ failure: { error: chat.error, retry } });
        resolve(false);
      });
    });
    return taken;
  }

  function again(trigger: 'retry' | 'regenerate') {
    const message = chat.messages.findLast(({ role }) => role === 'user');
    if (message) void start(trigger, message, () => again(trigger));
  }

  function pick(text: string, id = newId()) {
    void start('submit', { id, role: 'user', parts: [{ type: 'text', text }] }, () => pick(text, id));
  }

  return {
    chat,
    start,
    pick,
    again,
    isWatched: () => watching,
    load,
    loadEarlier: async (cursor: string) => {
      const { items, nextCursor } = await fetchPage(`&cursor=${encodeURIComponent(cursor)}`);
      chat.messages = [...items, ...chat.messages];
      report({ earlier: nextCursor });
    },
    async stop() {
      // A turn that the server has not taken yet cannot be stopped.
      if (await taken) await fetchOk(`/api/chat/${sessionId}/stop`, { method: 'POST' });
    },
    /** Returns the way to stop listening. The turn itself goes on. */
    watch() {
      watching = true;
      const stopHearing = onNews(({ topic, id }) => (topic === 'all' || id === sessionId) && void catchUp());
      return () => {
        stopHearing();
        watching = false;
        void chat.stop();
      };
    },
  };
}
