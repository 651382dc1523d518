export interface Finding {
  /** Only a failure changes the exit code. */
  level: "ok" | "warning" | "failed";
  text: string;
}

export const ok = (text: string): Finding => ({ level: "ok", text });
export const warning = (text: string): Finding => ({ level: "warning", text });
export const failed = (text: string): Finding => ({ level: "failed", text });
