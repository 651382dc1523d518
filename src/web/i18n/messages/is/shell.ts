export const common = {
  add: "Bæta við",
  back: "Til baka",
  cancel: "Hætta við",
  close: "Loka",
  continue: "Halda áfram",
  dismiss: "Fela",
  done: "Lokið",
  notDone: "Ólokið",
  open: "Opna",
  undo: "Afturkalla",
  tryAgain: "Reyna aftur",
  showMore: "Sýna meira",
  showTyped: "Sýna það sem ég skrifaði",
  hideTyped: "Fela það sem ég skrifaði",
  loading: "Hleður…",
  working: "Í vinnslu…",
  notices: "Tilkynningar",
  required: "Fylla þarf út þennan reit",
  time: "Tími",
  hour: "Klukkustund",
  minute: "Mínúta",
  month: "Mánuður",
  year: "Ár",
  previousMonth: "Fyrri mánuður",
  nextMonth: "Næsti mánuður",
};

export const pages = {
  home: "Heim",
  calendar: "Dagatal",
  todoLists: "Verkefnalistar",
  unfinishedProjects: "Ókláruð verkefni",
  journal: "Dagbók",
  entries: "Þróun líðanar",
  mealPlanner: "Matseðill",
  shoppingList: "Innkaup",
  foodDiary: "Matardagbók",
  exercisePlanner: "Æfingaáætlun",
  exerciseDiary: "Æfingadagbók",
  admin: "Stjórnborð",
  about: "Um Dagbók",
  data: "Gögn og rusl",
  settings: "Stillingar",
  signIn: "Skrá inn",
  subscribe: "Áskrift",
  privacy: "Persónuvernd",
  terms: "Skilmálar",
  pricing: "Verð",
};

export const shell = {
  menu: "Valmynd",
  shortcuts: "Flýtileiðir",
  groups: { plan: "Skipulag", reflect: "Ígrundun", eat: "Matur", move: "Hreyfing" },
  skipToContent: "Fara beint í efnið",
  useLight: "Skipta í ljóst útlit",
  useDark: "Skipta í dökkt útlit",
  reminders: "Áminningar",
  noReminders: "Ekkert bíður þín. Áminningar eru ekki komnar í þessa útgáfu.",
  feedback: "Ábendingar",
  feedbackHelp: "Er eitthvað óljóst eða bilað, eða vantar eitthvað? Sendu okkur línu.",
  noContact: "Rekstraraðili þjónustunnar hefur ekki enn gefið upp netfang.",
  credit: "Dagbók. Gerð af alúð fyrir önnum kafinn huga.",
  goHome: "Fara heim",
  notFound: "Síðan fannst ekki",
  notFoundHelp: "Hér er ekkert að finna. Tengillinn gæti verið gamall eða rangt skrifaður.",
  notYet: "Þessi hluti Dagbókar er ekki kominn í þessa útgáfu.",
  loadFailed: "Ekki tókst að hlaða síðunni",
  loadFailedHelp: "Athugaðu nettenginguna. Það sem þú hefur skrifað er óhult.",
  refresh: "Endurhlaða síðu",
  crashed: "Æ, eitthvað fór úrskeiðis!",
  crashedHelp: "Ekki tókst að birta þessa síðu. Það sem þú hefur skrifað er óhult.",
  updateReady: "Ný útgáfa er tilbúin.",
  update: "Uppfæra",
};

export const home = {
  greeting: "Hæ, {{name}}. Einn smellur eða ein lína er nóg.",
  allHidden: "Dagbók og líðan eru ekki sýndar í þessu tæki. Þú getur breytt því í stillingum.",
};

export const status = {
  saved: "Vistað",
  syncing: "Samstillir…",
  fetching: "Sækir {{share}}",
  fetchingHistory: "Sækir eldri færslur",
  fetchingHelp: "Það sem þú skrifaðir áður er á leiðinni í þetta tæki. Þú getur skrifað á meðan.",
  offline: "Án tengingar",
  offlineUnsent_one: "Án tengingar, {{count, number}} ósend",
  offlineUnsent_other: "Án tengingar, {{count, number}} ósendar",
  offlineAloud: "Engin tenging. Þú getur haldið áfram að skrifa.",
  offlineHelp:
    "Ekki næst samband við þjóninn. Haltu áfram að skrifa: allt er sent þegar samband kemst á.",
  sessionEnded: "Innskráningin er útrunnin. Orðin þín eru geymd í þessu tæki.",
  attention: "Þarfnast athygli",
  attentionAloud: "Vandamál kom upp við vistun.",
  allSent: "Allt sem þú hefur skrifað er bæði í þessu tæki og á þjóninum.",
  waiting_one: "{{count, number}} breyting er geymd í þessu tæki en er ekki komin á þjóninn.",
  waiting_other:
    "{{count, number}} breytingar eru geymdar í þessu tæki en eru ekki komnar á þjóninn.",
  tooLarge:
    "Of langt til að samstilla. Færsla rúmar 1 MB af texta: færðu hluta hans í aðra færslu.",
  unreadable: "Þjónninn gat ekki lesið þessa breytingu. Breyttu henni til að reyna aftur.",
  problem: {
    "disk-full":
      "Geymslupláss tækisins er fullt og því er ekki hægt að vista nýjar breytingar. Losaðu pláss og hafðu síðuna opna á meðan.",
    "write-failed": "Vafrinn vistaði ekki síðustu breytinguna. Hafðu síðuna opna og reyndu aftur.",
    "signed-out":
      "Innskráningin er útrunnin. Það sem þú skrifar geymist í þessu tæki og er sent þegar þú skráir þig inn aftur.",
    subscription:
      "Aðgangurinn er útrunninn og nýjar breytingar bíða því í þessu tæki. Engu er eytt.",
    quota:
      "Geymslan þín er full og nýjar breytingar bíða því í þessu tæki. Tæmdu ruslið til að losa pláss.",
    held: "Þjónninn tekur ekki við breytingum eins og er. Þær bíða í þessu tæki.",
    failing:
      "Þjónninn á í vandræðum. Breytingarnar bíða í þessu tæki og við höldum áfram að reyna.",
    "set-aside":
      "Þjónninn gat ekki tekið við því sem er talið upp hér fyrir neðan. Það geymist í þessu tæki og allt annað er samstillt.",
  },
};

export const settings = {
  appearance: "Útlit",
  language: "Tungumál",
  theme: "Þema",
  themes: { system: "Sjálfvirkt", light: "Ljóst", dark: "Dökkt" },
  time: "Dagar og tími",
  zone: "Tímabelti",
  deviceZone: "Fylgja tækinu ({{zone}})",
  weekStart: "Fyrsti dagur vikunnar",
  clock: "Klukka",
  hours: "{{hours}} tíma",
  dayStartsAt: "Dagurinn minn hefst klukkan",
  dayStartsAtHint: "Vakir þú lengi? Fram að þessum tíma telst enn vera dagurinn á undan.",
  pages: "Síður í þessu tæki",
  pagesHint:
    "Síða sem þú tekur hakið af hverfur úr valmyndinni og af forsíðunni hér. Engu er eytt.",
  installTitle: "Settu forritið upp",
  installWhy: "Uppsett opnast Dagbók í eigin glugga, af heimaskjánum eða skjáborðinu.",
  installHow:
    "Veldu uppsetningu í valmynd vafrans. Í iPhone ýtir þú á deilingarhnappinn og bætir síðunni á heimaskjáinn.",
  install: "Setja upp",
};
