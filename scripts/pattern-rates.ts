import { falseAlarmRate, findingRate, LIVES } from "#tests/support/random-diaries.ts";

// Prints the table in docs/looking-back.md. Arguments: the first seed, and how many 90-day diaries.
const [firstSeed = 1, count = 1000] = process.argv.slice(2).map(Number);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

for (const [name, life] of Object.entries(LIVES)) {
  const diaries = Math.round((count * 90) / life.days);
  const rates = [falseAlarmRate, findingRate].map((rate) =>
    percent(rate(life, firstSeed, diaries)),
  );
  process.stdout.write(`| ${[name, ...rates].join(" | ")} |\n`);
}
