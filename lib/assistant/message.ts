import type { UIMessage } from 'ai';
import type { PlannedStep } from '../agents/plan';
import type { PassagesOutput, SavedOutput } from '../documents/document';
import type { Fact } from '../memory/fact';
import type { SearchOutput } from '../research/findings';
import type { MessageMetadata } from '../sessions/stored-message';
import type { Crud } from '../sql/description';
import type { Outcome } from '../sql/outcome';
import type { Todo } from '../todos/schema';
import type { TravelInput, TravelOutput } from '../travel/trip';
import type { WeatherInput, WeatherOutput } from '../weather/report';
import type { DelegateOutput, PlanOutput } from './outputs';

type Tools = {
  todo: { input: { crud: Crud; request: string }; output: Outcome<Todo> };
  memory: { input: { crud: Crud; request: string }; output: Outcome<Fact> };
  wikipedia: { input: { query: string }; output: SearchOutput };
  web_search: { input: { query: string; pictures?: boolean }; output: SearchOutput };
  travel: { input: TravelInput; output: TravelOutput };
  trip_todos: { input: object; output: Outcome<Todo> };
  delegate: { input: { specialist: string; task: string }; output: DelegateOutput };
  hand_back: { input: object; output: { status: 'handed' } };
  give_up: { input: { reason: string }; output: { status: 'stopped' } };
  plan: { input: { steps: PlannedStep[] }; output: PlanOutput };
  weather: { input: WeatherInput; output: WeatherOutput };
  documents: { input: { query: string; name?: string }; output: PassagesOutput };
  read_document: { input: { name: string; from?: number }; output: PassagesOutput };
  write_document: { input: { name: string; markdown: string }; output: SavedOutput };
  make_pdf: { input: { name?: string }; output: SavedOutput };
};

export type ChatMessage = UIMessage<MessageMetadata, Record<string, never>, Tools>;
export type ChatPart = ChatMessage['parts'][number];
export type ToolPart<Name extends keyof Tools> = Extract<ChatPart, { type: `tool-${Name}` }>;
