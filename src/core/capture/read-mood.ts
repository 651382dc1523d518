import type { Mood } from "#core/journal/mood.ts";
import { anyOf, type Groups, Line, vocabulary } from "./line.ts";

const FEELINGS = vocabulary<Mood>([
  [
    "veryHappy",
    "amazing awesome fantastic wonderful great ecstatic overjoyed frábær(?:lega|t)? æðislega? himinlifandi alsæl[lt]?",
  ],
  [
    "happy",
    "happy good cheerful glad content grateful better vel glöð glaðu?r? glatt ánægð(?:ur)? ánægt hamingjus[öa]m(?:ur|t)? kát(?:ur|t)? hress(?:t)? betur þakklát(?:ur|t)?",
  ],
  [
    "okay",
    "okay ok fine alright all_right meh so-so sæmileg(?:a|ur|t)? ágæt(?:lega|ur|t)? allt_í_lagi la_la",
  ],
  [
    "verySad",
    "awful terrible horrible miserable depressed hopeless devastated ömurleg(?:a|ur|t)? hræðilega niðurbrot(?:in|inn|ið) þunglynd(?:ur)? miður_mín",
  ],
  [
    "sad",
    "sad down low blue bad unhappy lonely upset illa leið(?:ur)? döpur dapur(?:t)? sorgmædd(?:ur)? einmana niðurdregi[nð]n?",
  ],
  [
    "calm",
    "calm relaxed peaceful chill(?:ed)? at_peace róleg(?:ur|t)? afsl[öa]pp[ua]ð(?:ur)? sátt(?:ur)?",
  ],
  ["excited", "excited thrilled pumped hyped energi[sz]ed spennt(?:ur)? hlakka_til"],
  [
    "tired",
    "tired exhausted sleepy drained knackered worn_out wiped_out burn(?:t|ed)_out (?:dauð|ör)?þreytt(?:ur)? syfj[ua]ð(?:ur)? uppgefi[nð]n? úrvinda orkulaus(?:t)? búi[nð]n?_á_því",
  ],
  [
    "anxious",
    "anxious worried nervous stressed(?:_out)? overwhelmed scared panicky restless kvíði[nð]n? stress[ua]ð(?:ur)? áhyggjufull(?:ur|t)? hrædd(?:ur)? óróleg(?:ur|t)? með_kvíða",
  ],
  [
    "angry",
    "angry mad furious annoyed irritated irritable frustrated grumpy reið(?:ur)? pirr[ua]ð(?:ur)? fúl[lt]? ergileg(?:ur|t)?",
  ],
]);

const STRONGER: Partial<Record<Mood, Mood>> = { happy: "veryHappy", sad: "verySad" };
const VERY = anyOf(
  "very really so super extremely mjög rosa(?:lega)? ótrúlega virkilega svo alveg",
);
const SOMEWHAT = anyOf(
  "a_bit a_little kind_of kinda quite pretty rather slightly still just much bara frekar smá dálítið svolítið soldið pínu nokkuð enn miklu",
);
const FEELING = `(?<not>not |ekki )?(?:${SOMEWHAT} )*(?<very>(?:${VERY} )+)?(?<name>${FEELINGS.pattern})`;

const TODAY = "(?:today |í dag )?";
const I_FEEL = anyOf(
  "(?:i'?m_|i_am_)?(?<never>not_)?feeling (?:i_)?(?:feel|felt) mood (?:mér_)?(?:líður|leið)(?:_mér)? líðan",
);
const I_AM = anyOf("i'?m i_am (?:ég_)?er er_ég ég hef_það ég_hef_það");
/** Without one of these, "I'm good at maths" is not about a mood. */
const GOES_ON = anyOf(
  "today tonight now again because about after and but í_dag í_kvöld núna eftir því af_því út_af vegna yfir fyrir og en",
);

function moodOf({ name, very, not, never }: Groups): Mood | undefined {
  const mood = FEELINGS.meaningOf(name);
  if (not || never)
    return mood === "happy" || mood === "veryHappy" || mood === "okay" ? "sad" : undefined;
  return mood && very ? (STRONGER[mood] ?? mood) : mood;
}

/** `saysMore` if the line holds more than the mood, which is then worth keeping. */
export function readMood(text: string): { mood: Mood; saysMore: boolean } | undefined {
  const line = new Line(text);
  const mood = line.take([
    [`^${TODAY}${I_FEEL} ${FEELING}`, moodOf],
    [`^${TODAY}${I_AM} ${FEELING}(?=$| ${GOES_ON}(?: |$))`, moodOf],
    // Alone, these are as likely a colour, a fine or a route.
    [`^(?!(?:blue|down|low|fine|content|leið|reið|vel)$)${FEELING}(?=$| (?:today|í dag)$)`, moodOf],
  ]);
  line.drop(`${anyOf("today now í_dag núna")}$`);
  return mood && { mood, saysMore: line.rest !== "" };
}
