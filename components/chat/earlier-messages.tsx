import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { toastError } from '../shell/toast-error';
import { Button } from '../ui/button';

interface Props {
  scrollRef: RefObject<HTMLElement | null>;
  firstId: string | undefined;
  cursor: string | null;
  load: (cursor: string) => Promise<void>;
}

export function EarlierMessages({ scrollRef, firstId, cursor, load }: Props) {
  const t = useTranslations('chat');
  const errorText = useErrorText();
  const [pending, setPending] = useState(false);
  const fromBottom = useRef<number>(null);

  // Browsers do not hold the reader's place when content arrives at the very top.
  useLayoutEffect(() => {
    const scroller = scrollRef.current;
    if (fromBottom.current !== null) scroller?.scrollTo({ top: scroller.scrollHeight - fromBottom.current });
    fromBottom.current = null;
  }, [scrollRef, firstId]);

  async function loadFrom(start: string) {
    const scroller = scrollRef.current;
    fromBottom.current = scroller && scroller.scrollHeight - scroller.scrollTop;
    setPending(true);
    await load(start).catch((error: unknown) => toastError(errorText(error)));
    setPending(false);
  }

  if (!cursor) return null;
  return (
    <Button variant="quiet" className="self-center" disabled={pending} onClick={() => void loadFrom(cursor)}>
      {t('earlier')}
    </Button>
  );
}
