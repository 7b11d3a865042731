import Image from 'next/image';
import PageLink from 'next/link';
import { memo, type ReactNode, use, useState } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useSessionId } from '../sessions/address';
import styles from './markdown.module.css';
import { ReplyPictures } from './reply-pictures';
import { sectionsOf } from './sections';

// A single tilde is a range, as in "18~24°C", far more often than it strikes text out.
const PLUGINS: Parameters<typeof ReactMarkdown>[0]['remarkPlugins'] = [[remarkGfm, { singleTilde: false }]];

function Link({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href) return children;
  if (href.startsWith('/documents/'))
    return (
      <PageLink href={href} prefetch={false}>
        {children}
      </PageLink>
    );
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Loading any other address would send whatever the model put in it to a stranger, with no click. */
function Picture({ src, alt = '' }: { src: string; alt?: string }) {
  const url = use(ReplyPictures).find((found) => found === src);
  const sessionId = useSessionId();
  const [failed, setFailed] = useState(false);
  if (!url || !sessionId || failed) return <Link href={src}>{alt || src}</Link>;
  return (
    <Image
      unoptimized
      alt={alt}
      width={320}
      height={240}
      src={`/api/sessions/${sessionId}/picture?${new URLSearchParams({ url })}`}
      className="my-1 mr-2 inline-block h-48 w-auto rounded-xl bg-hover object-cover align-top"
      onError={() => setFailed(true)}
    />
  );
}

const COMPONENTS: Components = {
  a: Link,
  img: ({ src, alt }) => typeof src === 'string' && <Picture src={src} alt={alt} />,
  table: ({ children }) => (
    <div className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

const Section = memo(function Section({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
});

/** The model's words. HTML in them is shown as text. */
export default memo(function Markdown({ text }: { text: string }) {
  return (
    <div className={styles.prose}>
      {sectionsOf(text).map((section, index) => (
        <Section key={index} text={section} />
      ))}
    </div>
  );
});
