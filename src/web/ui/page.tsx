import { clsx } from "clsx";
import { type ReactNode, useEffect } from "react";

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Dagbók`;
  }, [title]);
}

interface Props {
  title: string;
  /** The tab's title, when the heading would not do. */
  tabTitle?: string;
  lead?: string;
  /** A `BackLink`, which stands above the heading. */
  back?: ReactNode;
  action?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, tabTitle, lead, back, action, narrow, children }: Props) {
  useDocumentTitle(tabTitle ?? title);
  return (
    <div className={clsx("space-y-4 sm:space-y-5", narrow && "max-w-3xl")}>
      {back && <div className="mb-0 print:hidden">{back}</div>}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-[1.75rem]/tight sm:text-4xl">{title}</h1>
          {lead && <p className="mt-1.5 text-soft sm:text-lg">{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}
