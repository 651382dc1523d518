export const access = {
  trialLeft_one: "{{count}} dagur er eftir af ókeypis prufunni.",
  trialLeft_other: "{{count}} dagar eru eftir af ókeypis prufunni.",
  trialLastDay: "Ókeypis prufunni lýkur í dag.",
  trialOver: "Ókeypis prufunni er lokið.",
  keepGoing: "Halda áfram með Dagbók",
  pastDue: "Síðasta greiðsla tókst ekki. Ekkert hefur glatast og nýr greiðslumáti leysir málið.",
  mend: "Skoða áskriftina",
};
