export const patterns = {
  title: "Patterns",
  names: { exercise: "Exercise", breakfast: "Breakfast", fullCalendar: "A full calendar" },
  higher: "Your mood was higher on days {{with}}",
  lower: "Your mood was lower on days {{with}}",
  with: {
    exercise: "with exercise logged",
    breakfast: "with breakfast logged",
    fullCalendar: "with a full calendar",
    tag: "tagged {{tag}}",
  },
  daysWith_one: "{{count, number}} day with",
  daysWith_other: "{{count, number}} days with",
  daysWithout_one: "{{count, number}} day without",
  daysWithout_other: "{{count, number}} days without",
  daysUnlogged_one: "{{count, number}} day with none logged",
  daysUnlogged_other: "{{count, number}} days with none logged",
  daysUnknown_one: "{{count, number}} day not known",
  daysUnknown_other: "{{count, number}} days not known",
  noCause:
    "Going together does not show that one causes the other. It may be the other way round, or something else may lie behind both.",
  none: "There is not enough evidence for any pattern in this period. That does not mean there is none, and a longer period may show more.",
  verdicts: { unclear: "No clear difference", tooFew: "Too few days to tell" },
  otherTags: "Other tags ({{number, number}})",
  how: "How days are compared",
  rules: {
    days: "Only days with a mood count, and each side needs {{least}} of them. A day that your records do not speak for is not known, and is left out.",
    exercise:
      "A day with no workout logged is compared only while you were logging them: between two that are at most two weeks apart. Even then, it may be one that you forgot to log.",
    breakfast:
      "Breakfast is compared only on days with two other meals logged. If something else was eaten in the morning, the day is not known.",
    fullCalendar:
      "A full calendar is three events or four hours. An empty day counts only between events that are at most two weeks apart.",
    tag: "A day counts as without a tag only if it has other tags, and the tag was in use before and after it.",
    luck: "Moods come in spells and follow the week, and among many comparisons some stand out by luck. A pattern shows only if it holds when all that is allowed for.",
  },
};
