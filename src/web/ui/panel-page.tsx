import type { ReactNode } from "react";
import { Card } from "./card.tsx";
import { useDocumentTitle } from "./page.tsx";

/** One card in the middle of a screen that has no menu. */
export function PanelPage(props: { title: string; lead?: string; children: ReactNode }) {
  useDocumentTitle(props.title);
  return (
    <Card className="mx-auto w-full max-w-md space-y-5 sm:p-8">
      <div>
        <h1 className="text-3xl">{props.title}</h1>
        {props.lead && <p className="mt-2 text-soft">{props.lead}</p>}
      </div>
      {props.children}
    </Card>
  );
}
