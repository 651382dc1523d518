import { createTransport } from "nodemailer";
import type { Instance } from "#core/accounts/viewer.ts";
import { type Config, isLocalMode } from "./config.ts";
import type { Jobs } from "./jobs.ts";

export interface Mail {
  /** By which a mail to another address than the member's own is erased with their account. */
  userId?: string;
  to: string;
  subject: string;
  text: string;
}

export type SendMail = (mail: Mail) => Promise<void>;

export function mailMode(config: Config): Instance["mail"] {
  if (config.SMTP_URL) return "smtp";
  return isLocalMode(config) ? "terminal" : "off";
}

export interface Mailer {
  /** Through the job queue, so a slow or absent mail server never holds up a request. */
  sendMail: SendMail;
  /** For a job of its own, which is retried if this fails. */
  sendMailNow: SendMail;
}

export async function startMail(config: Config, jobs: Jobs): Promise<Mailer> {
  if (!config.SMTP_URL) {
    const print: SendMail = async ({ to, subject, text }) => {
      if (isLocalMode(config))
        process.stdout.write(`\nTo: ${to}\nSubject: ${subject}\n\n${text}\n\n`);
    };
    return { sendMail: print, sendMailNow: print };
  }

  const transport = createTransport(config.SMTP_URL);
  const host = new URL(config.PUBLIC_URL ?? "http://localhost").hostname;
  const from = { name: "Dagbók", address: config.MAIL_FROM ?? `no-reply@${host}` };
  const sendMailNow: SendMail = async ({ to, subject, text }) => {
    await transport.sendMail({ from, to, subject, text });
  };
  return { sendMail: await jobs.queue("mail", sendMailNow), sendMailNow };
}
