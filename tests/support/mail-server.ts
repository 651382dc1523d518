import { EventEmitter, once } from "node:events";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export interface ReceivedMail {
  /** From the envelope, which decides who gets it. */
  recipients: string[];
  message: ParsedMail;
  /** The first address in the text. */
  link: URL | undefined;
}

export interface MailServer {
  /** For `SMTP_URL`. */
  url: string;
  received: ReceivedMail[];
  /** Waits for the oldest mail to `address` that has not been taken yet. */
  take(address: string): Promise<ReceivedMail>;
  stop(): Promise<void>;
}

/** A real SMTP server on loopback. It refuses addresses at refused.example. */
export async function startMailServer(): Promise<MailServer> {
  const received: ReceivedMail[] = [];
  const taken = new Set<ReceivedMail>();
  const arrivals = new EventEmitter().setMaxListeners(0);

  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      done(address.endsWith("@refused.example") ? new Error(`No mailbox ${address}`) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((message) => {
        const [link] = /https?:\/\/\S+/.exec(message.text ?? "") ?? [];
        received.push({ recipients, message, link: link ? new URL(link) : undefined });
        arrivals.emit("mail");
        done();
      }, done);
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const address = smtp.server.address();
  if (typeof address !== "object" || !address) throw new Error("The mail server has no port");

  return {
    url: `smtp://127.0.0.1:${address.port}`,
    received,
    async take(recipient) {
      for (;;) {
        const mail = received.find((one) => !taken.has(one) && one.recipients.includes(recipient));
        if (mail) {
          taken.add(mail);
          return mail;
        }
        await once(arrivals, "mail");
      }
    },
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
