import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { stampsOf } from "#core/records/record.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { users } from "#server/accounts/tables.ts";
import { Crash } from "#tests/support/device.ts";
import { stampAt } from "#tests/support/records.ts";
import { NetworkError } from "#web/store/api.ts";
import { type Action, MEMBER_ACTIONS } from "./member-actions.ts";
import { badLine, MISHAPS } from "./mishaps.ts";
import { viewOf } from "./versions.ts";
import type { World } from "./world.ts";

const ROUNDS = 4;
const STEPS_PER_ROUND = 50;

const syncs: Action = async (world, { device, isOnline }) => {
  if (isOnline) await device.sync(badLine(world, () => step(world, { duringSync: true })));
};

const ACTIONS = { ...MEMBER_ACTIONS, ...MISHAPS, syncs };

const WEIGHTS: Record<keyof typeof ACTIONS, number> = {
  writesEntry: 5,
  importsRow: 2,
  changesSetting: 2,
  types: 10,
  removesWord: 3,
  setsField: 9,
  changesTags: 3,
  trashes: 8,
  restores: 4,
  addsNote: 2,
  erases: 4,
  syncs: 30,
  goesOfflineOrBack: 3,
  getsClockWrong: 6,
  oldRequestArrives: 3,
  subscriptionLapsesOrResumes: 2,
  historyGetsLong: 1,
  monthPasses: 1,
  serverBacksUp: 2,
  serverIsRestored: 2,
};
const weights = new Map(Object.entries(WEIGHTS));
const DRAW = Object.entries(ACTIONS).flatMap(([name, action]) =>
  Array.from({ length: weights.get(name) ?? 0 }, () => ({ name, action })),
);

/** A sync during a sync on the same device is a second tab that has taken over. */
async function step(world: World, { duringSync }: { duringSync: boolean }): Promise<void> {
  const { random, story } = world;
  const [actor, drawn] = [random.pick(world.actors), random.pick(DRAW)];
  if (!actor || !drawn) throw new Error("Nothing was drawn");
  world.clock.advance(1000);
  story.push(`${duringSync ? "meanwhile, " : ""}${actor.name}: ${drawn.name}`);

  if (random.oneIn(12)) actor.device.writesUntilCrash = random.below(10);
  try {
    await drawn.action(world, actor);
  } catch (error) {
    if (!(error instanceof Crash || error instanceof NetworkError)) throw error;
    story.push(`  ${error.message}`);
    if (error instanceof Crash && !duringSync) actor.device.restart();
  }
  actor.device.writesUntilCrash = Number.POSITIVE_INFINITY;
}

/** On a good line, one sync each sends everything and a second reads everything. */
async function settleAndCheck(world: World): Promise<void> {
  world.story.push("everyone syncs");
  world.premium = true;
  world.echoes.length = 0;
  const devices = world.actors.map(({ device }) => device);
  const newcomer = world.newDevice("newcomer");
  for (const device of [...devices, ...devices, newcomer]) await device.sync();

  const onServer = await world.serverRecords();
  for (const device of [...devices, newcomer]) {
    expect(await device.db.outbox.toArray(), `The outbox of ${device.name}`).toEqual([]);
    expect(await device.records(), `The records of ${device.name}`).toEqual(onServer);
  }
  newcomer.db.close();

  // The model lets a wrong clock win a tie, but no wrong time may spread to the other devices.
  const latest = stampAt(world.clock.now() + 5 * MINUTE_MS);
  expect([...onServer.values()].flatMap(stampsOf).filter((stamp) => stamp > latest)).toEqual([]);

  expect([...onServer.keys()].sort()).toEqual([...world.models.keys()].sort());
  const problems = [...world.models].flatMap(([id, model]) =>
    model.endRound(viewOf(onServer.get(id))).map((problem) => `${id} ${problem}`),
  );
  expect(problems, "What differs from the model").toEqual([]);
}

export async function simulate(world: World): Promise<void> {
  await world.signUp();
  try {
    for (const { device } of world.actors) await device.db.open();
    await MISHAPS.serverBacksUp(world);
    for (let round = 0; round < ROUNDS; round += 1) {
      for (let count = 0; count < STEPS_PER_ROUND; count += 1)
        await step(world, { duringSync: false });
      await settleAndCheck(world);
    }
  } finally {
    for (const { device } of world.actors) device.db.close();
    await world.db.delete(users).where(eq(users.id, world.userId));
  }
}
