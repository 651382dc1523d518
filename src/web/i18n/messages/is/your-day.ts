export const focus = {
  title: "Einbeiting",
  timeLeft: "Tími eftir",
  until: "eftir, til {{time}}",
  howLong: "Hve lengi?",
  paused: "Í hléi",
  pause: "Gera hlé",
  resume: "Halda áfram",
  add: "Bæta við {{length}}",
  stop: "Hætta í bili",
  finished: "Lokið. Einu verki færra.",
  none: "Ekkert verk er í gangi",
  noneHelp: "Verkinu gæti þegar verið lokið. Dagbók stingur upp á því næsta.",
  seeNext: "Sjá hvað er næst",
};

export const lowEnergy = {
  moved_one: "{{count, number}} verk bíður til morguns.",
  moved_other: "{{count, number}} verk bíða til morguns.",
  quiet: "Í dag er aðeins minnt á fasta tíma, lokafresti og það sem er ómissandi.",
  dinner: {
    offered: "Einfaldast í kvöld",
    easy: "Í matinn í kvöld",
    eaten: "Kvöldmaturinn er búinn",
  },
  takeDinner: "Velja",
  undone: "Dagurinn er aftur eins og hann var",
};

export const freshStart = {
  welcome: "Gott að sjá þig aftur",
  lead: "Þú þarft ekki að vinna neitt upp fyrst. Byrjaðu á deginum í dag.",
  deadlines: "Frestir sem runnu út",
  noDeadlines: "Enginn frestur rann út á meðan þú varst í burtu.",
  more_one: "Og {{count, number}} í viðbót á listunum þínum.",
  more_other: "Og {{count, number}} í viðbót á listunum þínum.",
  help: "Hinu má dreifa á næstu daga, fáeinum verkum í senn, eða láta það bíða án dagsetningar. Engu er eytt.",
  replan: "Dreifa á næstu daga",
  clear: "Láta bíða",
  begin: "Hefja daginn",
  replanned_one: "{{count, number}} verk fékk nýjan dag.",
  replanned_other: "{{count, number}} verk fengu nýjan dag.",
  waiting_one: "{{count, number}} verk bíður á sínum stað, án dagsetningar.",
  waiting_other: "{{count, number}} verk bíða á sínum stað, án dagsetningar.",
};
