import type { Plan } from "#core/billing/plans.ts";
import type { Offer } from "#core/billing/protocol.ts";
import type { Config } from "#server/platform/config.ts";
import type { PaymentSources } from "#server/platform/http/security-headers.ts";

/** Paddle publishes no such list. This is what other sites that embed its checkout allow. */
const PADDLE_SOURCES: PaymentSources = {
  script: ["https://cdn.paddle.com"],
  style: ["https://cdn.paddle.com", "https://sandbox-cdn.paddle.com", "'unsafe-inline'"],
  frame: ["https://buy.paddle.com", "https://sandbox-buy.paddle.com"],
  other: ["https://*.paddle.com"],
};

export interface PaddleSettings {
  /** "sandbox", "production", or the address of a stand-in on this machine. */
  environment: string;
  apiKey: string;
  webhookSecrets: string[];
  priceIds: Record<Plan, string | undefined>;
  checkout: NonNullable<Offer["checkout"]>;
  sources: PaymentSources;
}

export function paddleSettings(config: Config): PaddleSettings | undefined {
  const { PADDLE_ENVIRONMENT: environment, PADDLE_CLIENT_TOKEN: token } = config;
  const { PADDLE_API_KEY: apiKey, PADDLE_WEBHOOK_SECRET: secrets } = config;
  if (!environment || !apiKey || !token || !secrets) return undefined;

  const standIn = environment.startsWith("http:") ? [environment] : undefined;
  return {
    environment,
    apiKey,
    webhookSecrets: secrets.split(/[\s,]+/).filter(Boolean),
    priceIds: {
      monthly: config.PADDLE_MONTHLY_PRICE_ID,
      yearly: config.PADDLE_YEARLY_PRICE_ID,
      lifetime: config.PADDLE_LIFETIME_PRICE_ID,
    },
    checkout: {
      token,
      environment: environment === "production" ? "production" : "sandbox",
      script: standIn && `${environment}/paddle.js`,
    },
    sources: standIn
      ? { script: standIn, style: standIn, frame: standIn, other: standIn }
      : PADDLE_SOURCES,
  };
}
