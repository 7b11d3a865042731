import { createContext, use } from 'react';

/** What lies over the conversation. There is one at a time. */
export type Overlay =
  | 'sessions'
  | 'todos'
  | 'search'
  | 'keys'
  | 'settings'
  | 'model-settings'
  | 'model-connection';

export const OverlayContext = createContext<(overlay: Overlay | null) => void>(() => {});

/** Opens a drawer or a dialog from anywhere in the shell; `null` closes it. */
export const useOverlay = () => use(OverlayContext);
