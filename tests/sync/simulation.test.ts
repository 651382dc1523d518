import { afterAll, expect, onTestFailed, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { freshDatabase } from "#tests/support/database.ts";
import { simulate } from "./simulation/simulate.ts";
import { World } from "./simulation/world.ts";

// SIMULATION_SEEDS=100-600 runs that range, and SIMULATION_SEEDS=123 one seed.
const [first = 1, last = first] = (process.env.SIMULATION_SEEDS || "1-16").split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

const database = await freshDatabase(createLog(readConfig({})));
afterAll(database.close);

test.each(seeds)("with seed %i, four devices come to what the model predicts", async (seed) => {
  const world = new World(database.db, seed);
  onTestFailed(() => console.error(world.story.join("\n")));
  await simulate(world);
});

test("a seed tells the same story every time", async () => {
  const [one, other] = [new World(database.db, first), new World(database.db, first)];
  await simulate(one);
  await simulate(other);
  expect(other.story).toEqual(one.story);
});
