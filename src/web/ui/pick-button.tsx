import { type ComponentProps, useRef } from "react";
import { Button } from "./button.tsx";

interface Props extends ComponentProps<typeof Button> {
  picker: Pick<ComponentProps<"input">, "accept" | "capture" | "multiple">;
  onFiles: (files: File[]) => void;
}

export function PickButton({ picker, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        {...picker}
        ref={input}
        hidden
        type="file"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
