import { LoaderCircle } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

interface Props extends ComponentProps<typeof Button> {
  of: { isBusy: boolean; failure: string | undefined };
}

/** The button that starts a call to the server, with its progress and its failure. */
export function Submit({ of: call, children, ...rest }: Props) {
  return (
    <>
      {call.failure && <Notice tone="error">{call.failure}</Notice>}
      <Button type="submit" look="primary" className="w-full" aria-disabled={call.isBusy} {...rest}>
        {call.isBusy && <LoaderCircle size={18} className="motion-safe:animate-spin" />}
        {children}
      </Button>
    </>
  );
}
