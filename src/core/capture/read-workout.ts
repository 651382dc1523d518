import { anyOf, type Line, TAKEN, vocabulary } from "./line.ts";

/** Each is named in the language that it was typed in. */
const DONE = vocabulary([
  ["Run", "ran jogged"],
  ["Walk", "walked"],
  ["Swim", "swam"],
  ["Cycling", "cycled biked"],
  ["Hike", "hiked"],
  ["Rowing", "rowed"],
  ["Weights", "lifted(?:_weights)?"],
  ["Dancing", "danced"],
  ["Skiing", "skied"],
  ["Climbing", "climbed"],
  ["Stretching", "stretched"],
  ["Workout", "worked_out exercised trained"],
  ["Hlaup", "hljóp skokkaði"],
  ["Ganga", "gekk labbaði"],
  ["Sund", "synti"],
  ["Hjólreiðar", "hjólaði"],
  ["Lyftingar", "lyfti"],
  ["Dans", "dansaði"],
  ["Skíði", "skíðaði"],
  ["Teygjur", "teygði"],
  ["Æfing", "æfði"],
]);

const SPORTS = vocabulary([
  ["Run", "run running jog jogging"],
  ["Walk", "walk walking"],
  ["Swim", "swim swimming"],
  ["Cycling", "cycling bike(?:_ride)? spinning"],
  ["Hike", "hike hiking"],
  ["Rowing", "rowing"],
  ["Weights", "weights lifting strength(?:_training)?"],
  ["Dancing", "dance dancing"],
  ["Skiing", "skiing"],
  ["Climbing", "climbing bouldering"],
  ["Stretching", "stretching stretches"],
  ["Workout", "workout exercise cardio hiit"],
  ["Gym", "gym"],
  ["Yoga", "yoga"],
  ["Football", "football soccer"],
  ["Hlaup", "(?:úti)?hlaupa? skokka?"],
  ["Ganga", "g[aö]ng[au] göngutúr göngufer?ð labba? fjallg[aö]ng[au]"],
  ["Sund", "sund synda"],
  ["Hjólreiðar", "hjóla? hjólatúr hjólreiðar"],
  ["Lyftingar", "lyftingar lyfta"],
  ["Dans", "dans"],
  ["Teygjur", "teygjur"],
  ["Æfing", "æfingu?"],
  ["Ræktin", "ræktin(?:a|ni)?"],
  ["Jóga", "jóga"],
  ["Fótbolti", "fótbolt[ia]"],
  ...["Pilates", "Tennis", "Badminton", "Padel", "Golf", "Crossfit", "Zumba"].map(
    (name) => [name, name] as const,
  ),
]);

const [I, SKIPPED] = ["(?:(?:i|ég) )?(?:just )?", `(?:${TAKEN} )*`];
const WENT = anyOf(
  "went(?:_for|_to|_on)?(?:_a|_the)? did(?:_a|_some)? played fór(?:_út)?_(?:í|á|að) var_(?:í|á) spilaði",
);
const DISTANCE = `\\d+(?:[.,]\\d+)? ?${anyOf("k km m mi miles? kilomet(?:er|re)s? met(?:er|re)s? laps lengths steps kílómetra metra ferðir skref hringi")}`;
/** "Ran the meeting" and "gekk frá" are no exercise. */
const WHERE = anyOf(
  "in with to around at on along up home outside the_dog með í á um upp heim út úti til",
);

/** Whether it tells of something done, so that its days lie behind. */
export const isPastExercise = (line: Line) => line.has(`^${I}(?:${DONE.pattern}|${WENT})`);

/** For a line whose schedule has been taken. A sport's name alone is a workout only with a length. */
export function takeActivity(line: Line, hasLength: boolean): string | undefined {
  const isMeasured = hasLength || line.has(DISTANCE);
  const ends = `(?=(?: ${TAKEN})*(?:$| ${DISTANCE}${isMeasured ? `| ${WHERE} ` : ""}${isMeasured ? `| ${WHERE}$` : ""}))`;
  const sport = `${SKIPPED}(?:of )?(?<name>${SPORTS.pattern})`;
  return line.take([
    [`^${SKIPPED}${I}(?<name>${DONE.pattern})${ends}`, ({ name }) => DONE.meaningOf(name)],
    [`^${SKIPPED}${I}${WENT} ${sport}`, ({ name }) => SPORTS.meaningOf(name)],
    [
      `^${sport}(?=(?: ${TAKEN}| ${DISTANCE})*$)`,
      ({ name }) => (hasLength ? SPORTS.meaningOf(name) : undefined),
    ],
  ]);
}
