import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton, type Look } from "#web/ui/button.tsx";
import { useIsPhone } from "#web/ui/use-is-phone.ts";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Without it, an icon stands alone. */
  look?: Look;
  /** For an icon that does not explain itself, since a finger cannot hover over it. */
  isNamedOnPhone?: boolean;
  /** An open dialog outlasts its button, so that it can still say why it was refused. */
  isOffered?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({
  label,
  icon,
  isNamedOnPhone,
  isOffered = true,
  children,
  ...given
}: Props) {
  const look = useIsPhone() && isNamedOnPhone ? "quiet" : given.look;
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
