import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import styles from './markdown.module.css';

// A single tilde is a range, as in "18~24°C", far more often than it strikes text out.
const PLUGINS: Parameters<typeof ReactMarkdown>[0]['remarkPlugins'] = [[remarkGfm, { singleTilde: false }]];

function Link({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const COMPONENTS: Components = {
  a: Link,
  // Loading an image would send whatever the model put in its address to a stranger, with no click.
  img: ({ src, alt }) => typeof src === 'string' && <Link href={src}>{alt || src}</Link>,
  table: ({ children }) => (
    <div className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

/** The model's words. HTML in them is shown as text. */
export default memo(function Markdown({ text }: { text: string }) {
  return (
    <div className={styles.prose}>
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
