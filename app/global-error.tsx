'use client';

import { DeadEnd } from '@/components/shell/dead-end';
import { Button } from '@/components/ui/button';
import { startFailed } from '@/messages/start-failed';
import './globals.css';

/** The root layout failed, so the user's language is not known: this page speaks both. */
export default function GlobalError() {
  const { title, hint, reload } = startFailed;
  return (
    <html lang="en">
      <body>
        <title>Errand</title>
        <main className="flex h-dvh">
          <DeadEnd title={`${title.en}\n${title.zh}`} hint={`${hint.en}\n${hint.zh}`}>
            <Button variant="primary" onClick={() => location.reload()}>
              {reload.en} · {reload.zh}
            </Button>
          </DeadEnd>
        </main>
      </body>
    </html>
  );
}
