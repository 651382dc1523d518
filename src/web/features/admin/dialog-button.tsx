import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton, type Look } from "#web/ui/button.tsx";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Without it, an icon stands alone. */
  look?: Look;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, icon, look, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  return (
    <>
      {icon && !look ? (
        <IconButton icon={icon} label={label} onClick={open} />
      ) : (
        <Button icon={icon} look={look} onClick={open}>
          {label}
        </Button>
      )}
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
