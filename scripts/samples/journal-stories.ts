// Made-up entries by a made-up member.
import type { Energy, Mood } from "#core/journal/mood.ts";

export interface Story {
  title: string;
  content: string;
  mood?: Mood;
  energy?: Energy;
  tags: string[];
  favorite?: true;
}

export const TODAY: (Partial<Story> & { time: string })[] = [
  { time: "07:40", mood: "calm", energy: "medium", tags: ["sleep"] },
  {
    time: "12:25",
    title: "Started before I felt ready",
    mood: "happy",
    energy: "high",
    tags: ["focus", "walk"],
    content: `Told myself I only had to open the document, and forty minutes later the first page was done. **Starting is the whole job**, apparently.

Three good things so far:

- the keys were on their hook
- a walk by the sea, with the wind behind me
- I remembered lunch before it became dinner`,
  },
];

export const YESTERDAY: Story = {
  title: "Ready for the morning",
  mood: "calm",
  energy: "low",
  tags: ["home"],
  content:
    "Bag by the door, clothes on the chair, oats soaking. It took six minutes, and in the morning it would have taken thirty.",
};

export const A_YEAR_AGO: Story = {
  title: "A note for next year",
  mood: "happy",
  energy: "medium",
  tags: ["focus"],
  favorite: true,
  content: `I own five notebooks with three pages used in each, so the rule for this one is small:

> One tap counts. A missed day is only a missed day.

If you are reading this a year from now: hello, and well done.`,
};

/** By month and day, so that each falls in its season. */
export const BY_DATE: Record<string, Story> = {
  "01-09": {
    title: "Dark at both ends",
    mood: "sad",
    energy: "low",
    tags: ["sleep"],
    content:
      "Went to work in the dark and came home in the dark. I know that it passes, because last January's entries say so.\n\nMoved the lamp to the breakfast table.",
  },
  "01-27": {
    title: "Norðurljós",
    mood: "veryHappy",
    tags: ["walk"],
    favorite: true,
    content:
      "Fór út með ruslið og kom ekki inn aftur fyrr en klukkutíma síðar. Himinninn var grænn og fjólublár. Ég gleymdi símanum inni, sem var eiginlega best.",
  },
  "02-12": {
    title: "The wrong Tuesday",
    mood: "angry",
    energy: "medium",
    tags: ["home"],
    content:
      "Arrived at the dentist on time and in a clean shirt, exactly **one week late**. They were nice about it, which somehow made it worse.\n\nNew rule: it goes in the calendar while I am still at the desk.",
  },
  "03-03": {
    title: "Tax return",
    mood: "anxious",
    energy: "medium",
    tags: ["home", "focus"],
    content: `Cut it into pieces too small to be afraid of:

- [x] find the password
- [x] open the form and only *look* at it
- [ ] check the numbers
- [ ] press send`,
  },
  "03-08": {
    title: "Sent",
    mood: "veryHappy",
    energy: "high",
    tags: ["home"],
    content: "Time spent dreading the tax return: five weeks. Time spent doing it: 35 minutes.",
  },
  "03-26": {
    title: "Lóan er komin",
    mood: "happy",
    energy: "medium",
    tags: ["walk"],
    content:
      "Heyrði í lóunni á leiðinni í vinnuna. Það er enn kalt, en nú trúi ég því að vorið komi.",
  },
  "04-15": {
    title: "What helps",
    tags: ["focus"],
    favorite: true,
    content: `Read back through the winter and looked for patterns.

| When | What helps |
|---|---|
| I can't start | Someone else in the room |
| I can't stop | An alarm that I have to walk to |
| Everything is urgent | Food, then a list of **three** |`,
  },
  "05-06": {
    title: "A hard conversation",
    mood: "verySad",
    energy: "low",
    tags: ["friends"],
    content:
      "I forgot a friend's birthday dinner, and she told me how it felt to sit there waiting. I didn't explain or make a joke. I said sorry, and then cried in the car.",
  },
  "05-10": {
    title: "Mended",
    mood: "calm",
    tags: ["friends", "cooking"],
    content:
      "Brought her a cake, four days late and a bit sunken. We ate it from the tin. She says that she will just ring me an hour before from now on.",
  },
  "06-21": {
    title: "Midnight sun",
    mood: "excited",
    energy: "high",
    tags: ["friends", "walk"],
    content:
      "Climbed Esja after dinner and reached the top as the sun touched the sea. Cocoa from a flask. Nobody wanted to be the first to say that we should go down.",
  },
  "07-18": {
    title: "Helgi í Þórsmörk",
    mood: "veryHappy",
    energy: "high",
    tags: ["walk", "friends"],
    favorite: true,
    content: `Við gengum á Valahnúk í morgun og sáum yfir alla Þórsmörk. Ekkert símasamband, bara birki, jöklar og niður í ánni.

Muna næst:

1. ullarsokka
2. meira kaffi
3. tjaldhælana, sem urðu eftir heima`,
  },
  "08-05": {
    title: "Back at my desk",
    mood: "tired",
    energy: "low",
    tags: ["work"],
    content:
      "214 unread messages and a password that I no longer know. The note I left myself before the holiday says only *ask about the thing*.",
  },
  "08-29": {
    title: "Berjamó",
    mood: "calm",
    energy: "medium",
    tags: ["family", "cooking"],
    content:
      "Tíndum bláber í allan dag. Helmingurinn fór í fötuna og hinn helmingurinn beint upp í munn. Á morgun geri ég sultu.",
  },
  "09-17": {
    title: "A new hobby, again",
    mood: "excited",
    energy: "high",
    tags: ["home"],
    content:
      "I am going to knit a whole sweater. Having met myself before, I ~~bought~~ **borrowed** the needles.",
  },
  "10-08": {
    title: "Review at work",
    mood: "happy",
    energy: "medium",
    tags: ["work"],
    favorite: true,
    content: `Lay awake preparing my defence, and what I heard was:

> You notice what the rest of us miss, and you are calm when things break.

Writing it here because by Friday I will only remember the part about deadlines.`,
  },
  "10-30": {
    title: "Too much of everything",
    mood: "anxious",
    energy: "low",
    tags: ["work", "sleep"],
    content:
      "Said yes to three things that all land in the same week. Stood in the shop for ten minutes, unable to choose a cheese.\n\nTomorrow I give one of the three back.",
  },
  "11-19": {
    title: "Kjötsúpa",
    mood: "calm",
    energy: "medium",
    tags: ["cooking", "family"],
    content: `## The way it is made at home

1. Lamb on the bone, simmered for an hour
2. Swede, carrots, potatoes and an onion
3. A handful of oats

It is better on the second day, like most of my decisions.`,
  },
  "12-12": {
    title: "One sleeve",
    mood: "okay",
    tags: ["home"],
    content:
      "Found the sweater behind the sofa. It has one sleeve, and it is a very good sleeve. Did four rows during the news.",
  },
};
