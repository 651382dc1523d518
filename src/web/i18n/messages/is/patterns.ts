export const patterns = {
  title: "Mynstur",
  names: { exercise: "Hreyfing", breakfast: "Morgunmatur", fullCalendar: "Þétt dagskrá" },
  higher: "Þér leið betur þá daga sem {{with}}",
  lower: "Þér leið verr þá daga sem {{with}}",
  with: {
    exercise: "þú skráðir hreyfingu",
    breakfast: "þú skráðir morgunmat",
    fullCalendar: "dagskráin var þétt",
    tag: "eru merktir {{tag}}",
  },
  daysWith_one: "{{count, number}} dagur með",
  daysWith_other: "{{count, number}} dagar með",
  daysWithout_one: "{{count, number}} dagur án",
  daysWithout_other: "{{count, number}} dagar án",
  daysUnlogged_one: "{{count, number}} dagur án skráningar",
  daysUnlogged_other: "{{count, number}} dagar án skráningar",
  daysUnknown_one: "{{count, number}} dagur óviss",
  daysUnknown_other: "{{count, number}} dagar óvissir",
  noCause:
    "Þótt tvennt fari saman er ekki víst að annað valdi hinu. Það gæti verið öfugt, eða eitthvað annað legið að baki.",
  none: "Gögnin duga ekki til að sýna mynstur á þessu tímabili. Það þýðir ekki að ekkert sé að finna, og lengra tímabil gæti sýnt meira.",
  verdicts: { unclear: "Enginn skýr munur", tooFew: "Of fáir dagar" },
  otherTags: "Önnur merki ({{number, number}})",
  how: "Svona eru dagar bornir saman",
  rules: {
    days: "Aðeins dagar með skráðri líðan teljast með, og það þarf {{least}} í hvorn hóp. Dagur sem skráningarnar segja ekkert um er óviss og honum er sleppt.",
    exercise:
      "Dagur án skráðrar æfingar er aðeins borinn saman ef hann er á milli tveggja skráðra æfinga með mest tveggja vikna bili. Það getur samt hafa gleymst að skrá æfingu þann dag.",
    breakfast:
      "Morgunmatur er aðeins borinn saman þá daga sem tvær aðrar máltíðir eru skráðar. Ef eitthvað annað var borðað um morguninn er dagurinn óviss.",
    fullCalendar:
      "Þétt dagskrá er þrír viðburðir eða fjórar klukkustundir. Auður dagur telst aðeins með ef hann er á milli viðburða með mest tveggja vikna bili.",
    tag: "Dagur telst aðeins án merkis ef hann hefur önnur merki og merkið var notað bæði fyrr og síðar.",
    luck: "Líðan gengur í bylgjum og fylgir vikunni, og þegar margt er borið saman sker sumt sig úr af tilviljun. Mynstur birtist aðeins ef það stenst þegar tekið er tillit til alls þessa.",
  },
};
