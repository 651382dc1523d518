import { useMemo } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import { useTexts } from "#web/i18n/texts.ts";

const PLUGINS = [remarkGfm, remarkBreaks];

function ExternalLink({ href, children }: React.ComponentProps<"a">) {
  // An address that could run a script has already been emptied.
  if (!href || !/^(https?|mailto):/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function TaskMark({ checked }: React.ComponentProps<"input">) {
  const { t } = useTexts();
  const label = t(checked ? "common.done" : "common.notDone");
  return <input type="checkbox" checked={checked} disabled aria-label={label} className="mr-1" />;
}

const COMPONENTS: Components = {
  a: ExternalLink,
  input: TaskMark,
  // Loading an image would tell its host when the diary is read.
  img: ({ src, alt }) => <ExternalLink href={String(src ?? "")}>{alt || String(src)}</ExternalLink>,
  // The screen has its own first heading.
  h1: "h2",
};

/** A member's text. HTML in it is shown as it was typed. */
export function Markdown({ text }: { text: string }) {
  const components = useMemo(
    (): Components => ({
      ...COMPONENTS,
      // Markdown counts on from the first number, but "17. júní" at the start of a line is a date.
      li: ({ node, ...rest }) => (
        <li {...rest} value={/^\d+/.exec(text.slice(node?.position?.start.offset))?.[0]} />
      ),
    }),
    [text],
  );
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={PLUGINS} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
