// oxlint-disable-next-line no-restricted-imports
import dynamic from 'next/dynamic';
import { type ComponentType, useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { usePageKeys } from './shell/keys';

const ASK_EVERY_MS = 1000;
const SLOW_MS = 2000;

const isReachable = () =>
  fetch('/api/health').then(
    ({ ok }) => ok,
    () => false,
  );

/** Code that fails to load takes the page down, so a lost connection is waited out. What is missing after that is gone. */
export async function patiently<Code>(load: () => Promise<Code>): Promise<Code> {
  try {
    return await load();
  } catch {
    while (!(await isReachable())) await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    return load();
  }
}

/** Imported on use, to keep the toast library out of the first load. */
export const loadToast = async () => (await patiently(() => import('sonner'))).toast;

function Waiting() {
  const text = useTranslations('common')('stillLoading');
  useEffect(() => {
    const id = 'still-loading';
    let shown: ReturnType<typeof loadToast> | undefined;
    const timer = setTimeout(() => {
      shown = loadToast();
      void shown.then((toast) => toast.loading(text, { id }));
    }, SLOW_MS);
    return () => {
      clearTimeout(timer);
      void shown?.then((toast) => toast.dismiss(id));
    };
  }, [text]);
  return null;
}

/** A component whose code is fetched when it is first shown. */
export const lazily = <Props,>(load: () => Promise<ComponentType<Props>>) =>
  dynamic(() => patiently(load), { ssr: false, loading: Waiting });

/** Esc gives up on it while its code is on the way. */
export function lazyDialog<Props extends { onClose: () => void }>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazily(load);
  return function LazyDialog(props: Props) {
    usePageKeys(
      (event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        props.onClose();
      },
      { first: true },
    );
    return <Loaded {...props} />;
  };
}
