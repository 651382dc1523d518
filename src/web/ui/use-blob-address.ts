import { toUint8Array } from "js-base64";
import { useEffect, useMemo, useState } from "react";

export function useBlobAddress(blob: Blob | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setAddress(made);
    return () => {
      if (made) URL.revokeObjectURL(made);
    };
  }, [blob]);
  return address;
}

/** For a picture that a record holds in base64. The page's policy allows no `data:` address. */
export function useJpegAddress(base64: string | undefined): string | undefined {
  const blob = useMemo(
    () =>
      base64 ? new Blob([new Uint8Array(toUint8Array(base64))], { type: "image/jpeg" }) : undefined,
    [base64],
  );
  return useBlobAddress(blob);
}
