import { createContext } from 'react';

/** The pictures that the tools of a reply returned, which are the only ones that its Markdown loads. */
export const ReplyPictures = createContext<string[]>([]);
