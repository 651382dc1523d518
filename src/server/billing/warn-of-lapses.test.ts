import { afterAll, expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "#core/time/durations.ts";
import { bodyOf } from "#tests/support/client.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { type Member, signUp, signUpWithTrial } from "#tests/support/member.ts";
import { MORNING, pills, task, utc } from "#tests/support/notebook.ts";
import { payingWorldForFile } from "#tests/support/paying.ts";
import { startPushService } from "#tests/support/push-service.ts";
import { ReminderWorld } from "#tests/support/reminded.ts";

const [mail, service] = [await startMailServer(), await startPushService()];
afterAll(() => mail.stop().then(service.stop));
const world = await payingWorldForFile({ SMTP_URL: mail.url, EXTRA_PUSH_HOSTS: service.host });
const { server } = world;
const reminders = new ReminderWorld(service, server);

async function phoneOf(member: Member) {
  const phone = await reminders.phoneOf(member);
  bodyOf(await phone.register());
  return phone;
}

const warningsTo = ({ email }: Member) =>
  mail.received
    .filter(({ recipients, link }) => recipients.includes(email) && link?.pathname === "/settings")
    .map(({ message }) => message.subject);

/** Twice at once, as two processes would. */
async function lookAt(time: number): Promise<void> {
  await world.passTo(time);
  await Promise.all([server.warnOfLapses(), server.warnOfLapses()]);
}

test("a trial's end is announced once, and essential reminders outlast it by 14 days", async () => {
  server.clock.set(utc(MORNING));
  const phone = await phoneOf(await signUpWithTrial(server));
  const ends = utc("04-04 07:00");
  await phone.write(pills(["08:00"]), task("Dentist", "04-05 08:30", {}, 2));

  await lookAt(ends - 3 * DAY_MS - 1);
  expect(warningsTo(phone.member)).toEqual([]);
  phone.mailbox.script = [503];
  await lookAt(ends - 3 * DAY_MS);
  await lookAt(ends - DAY_MS);
  await lookAt(ends);
  const titles = ["Your reminders stop on 4 April", "Your reminders have stopped"];
  expect(warningsTo(phone.member)).toEqual(titles);
  expect(phone.notices.filter(({ reminder }) => !reminder)).toMatchObject(
    titles.map((title) => ({ title, body: expect.stringContaining("go on until 18 April") })),
  );

  await reminders.run();
  const before = phone.rung.length;
  for (const day of ["04-05", "04-17", "04-18"]) await reminders.jumpTo(`${day} 08:00`);
  expect(phone.rung.slice(before)).toEqual(["04-05 08:00 Pills", "04-17 08:00 Pills"]);
});

test("someone who subscribes during their trial is not told that it ends", async () => {
  const buyer = await world.join(await signUpWithTrial(server));
  await buyer.buy();
  for (let look = 0; look < 4; look += 1)
    await lookAt(server.clock.now() + (look ? 2 : 26) * DAY_MS);
  expect(warningsTo(buyer.member)).toEqual([]);
});

test("a cancellation, a pause, a failed payment and a chargeback are each announced", async () => {
  server.clock.set(utc("2027-01-10 12:00"));
  const [cancels, pauses, fails] = [
    await world.subscriber(),
    await world.subscriber(),
    await world.subscriber(),
  ];
  const disputes = await world.join(await signUp(server, { language: "is" }));
  const disputed = await disputes.buy({ plan: "lifetime" });
  await cancels.change({ action: "cancel" });
  await pauses.change({ action: "pause" });
  fails.subscription.customer.declines = true;
  world.paddle.books.adjust(disputed, "chargeback");

  await lookAt(server.clock.now() + HOUR_MS);
  expect(warningsTo(disputes.member)).toEqual(["Áminningarnar þínar eru hættar"]);
  expect(warningsTo(cancels.member)).toEqual([]);
  for (const clock of ["02-08", "02-11", "02-20", "03-13"])
    await lookAt(utc(`2027-${clock} 12:00`));
  const stopped = "Your reminders have stopped";
  expect([cancels, pauses, fails].map(({ member }) => warningsTo(member))).toEqual([
    ["Your reminders stop on 10 February", stopped],
    ["Your reminders stop on 10 February", stopped],
    ["Your payment for Dagbók failed", stopped],
  ]);
});
