export const WELCOME_CODE = "WELCOME";
export const TRIAL_LENGTHS = [15, 30, 60, 90, 180] as const;
export const CODE_TYPES = ["discount", "trial", "free"] as const;
export type CodeType = (typeof CODE_TYPES)[number];

export interface Code {
  type: CodeType;
  validUntil: Date | null;
  maxUses: number | null;
  usedCount: number;
}

export type CodeProblem =
  | "code-invalid"
  | "code-expired"
  | "code-used-up"
  | "code-already-used"
  | "code-needs-checkout"
  | "trial-already-used"
  | "trial-while-subscribed"
  | "already-lifetime";

export function normaliseCode(typed: string): string {
  return typed.trim().toUpperCase();
}

/** Whether anyone could use the code now. */
export function availabilityProblem(code: Code, now: Date): CodeProblem | undefined {
  if (code.validUntil && code.validUntil < now) return "code-expired";
  if (code.maxUses !== null && code.usedCount >= code.maxUses) return "code-used-up";
  return undefined;
}

export function redemptionProblem(
  code: Code,
  member: { usedThisCode: boolean; usedTypes: CodeType[]; isSubscribed: boolean },
  now: Date,
): CodeProblem | undefined {
  // A member may hold a discount and not yet have paid with it, which checkout can tell.
  if (code.type === "discount" && member.usedThisCode) return "code-needs-checkout";
  if (member.usedThisCode) return "code-already-used";
  const problem = availabilityProblem(code, now);
  if (problem) return problem;
  if (member.usedTypes.includes("free")) return "already-lifetime";
  if (code.type === "trial" && member.usedTypes.includes("trial")) return "trial-already-used";
  if (code.type === "trial" && member.isSubscribed) return "trial-while-subscribed";
  return code.type === "discount" ? "code-needs-checkout" : undefined;
}

export function discountProblem(
  code: Code,
  member: { holds: boolean; hasPaidWith: boolean },
  now: Date,
): CodeProblem | undefined {
  if (member.hasPaidWith) return "code-already-used";
  return availabilityProblem(member.holds ? { ...code, maxUses: null } : code, now);
}
