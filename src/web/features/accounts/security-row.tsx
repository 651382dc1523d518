import type { ReactNode } from "react";

interface Props {
  title: string;
  detail: string;
  /** What can be done about it. */
  children?: ReactNode;
}

export function SecurityRow({ title, detail, children }: Props) {
  return (
    <li className="flex items-center justify-between gap-3 border-t py-2.5 last:pb-0">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-semibold">{title}</p>
        <p className="text-sm text-soft">{detail}</p>
      </div>
      {children && <div className="-mr-3 flex-none">{children}</div>}
    </li>
  );
}
