import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton, type Look } from "#web/ui/button.tsx";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Without it, an icon stands alone. */
  look?: Look;
  /** An open dialog outlasts its button, so that it can still say why it was refused. */
  isOffered?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, icon, look, isOffered = true, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  const button =
    icon && !look ? (
      <IconButton icon={icon} label={label} onClick={open} />
    ) : (
      <Button icon={icon} look={look} onClick={open}>
        {label}
      </Button>
    );
  return (
    <>
      {isOffered && button}
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
