export const imports = {
  calendar: {
    title: "Flytja inn dagatal",
    help: "ICS-skrá úr hvaða dagatali sem er, eða zip-skráin sem þú færð úr dagatali Google eða Google Takeout. Ef þú flytur inn aftur uppfærast viðburðirnir og þínar breytingar haldast.",
    failed: "Ekki tókst að flytja inn viðburði.",
    unknownFormat:
      "Þessi skrá er ekki dagatal. Veldu ICS-skrá á UTF-8 sniði eða zip-skrá með slíkum skrám.",
    nothingInArchive: "Ekkert dagatal er í þessari zip-skrá. Leitaðu að ICS-skrá.",
    fromAddress: "Flytja inn af slóð",
    address: "Slóð til að flytja inn",
    addressHelp:
      "Þetta afritar viðburðina einu sinni. Ef dagatalið á að uppfærast sjálfkrafa skaltu bæta því við sem straumi hér fyrir neðan.",
    fetch: "Sækja dagatalið",
    open: "Opna dagatalið",
  },
  any: {
    title: "Innflutningur",
    help: "Úr Daylio, Day One, Todoist, TickTick eða Cronometer, dagatali eða þínu eigin afriti. Ef þú flytur inn aftur bætist það nýja við og þínar breytingar haldast.",
    failed: "Ekkert var flutt inn.",
    unknownFormat:
      "Þessa skrá getum við ekki flutt inn. Hún þarf að vera ein af þeim sem nefndar eru hér fyrir neðan, á UTF-8 sniði.",
    nothingInArchive:
      "Í þessari zip-skrá er engin dagbók, tafla eða dagatal sem við getum flutt inn.",
    oldTasks:
      "Verk sem átti að ljúka fyrir daginn í dag halda dagsetningum sínum og bíða á listunum, ekki á forsíðunni.",
    open: "Opna: {{page}}",
    whichFile: "Hvaða skrá?",
    files: {
      dagbok: "Dagbók: zip-skrá með öllum gögnum, eða afrit á JSON-sniði.",
      daylio: "Daylio: útflutningur á CSV-sniði, ekki afritið.",
      dayOne: "Day One: útflutningur á JSON-sniði. Myndirnar fylgja zip-skránni.",
      todoist: "Todoist: CSV-skrá eins verkefnis, eða zip-skrá með afriti.",
      tickTick: "TickTick: afrit á CSV-sniði.",
      cronometer: "Cronometer: CSV-skráin með skömmtum.",
    },
  },
  whichDate: "Dagsetningarnar í þessari skrá má lesa á tvo vegu. Hvaða dagur er {{value}}?",
  whichMoods:
    "Þetta eru heitin á líðan í skránni þinni. Veldu það sem kemst næst hverju þeirra, eða geymdu heitið sem merki.",
  asTag: "Geyma sem merki",
  doneQuietly: "Innflutningi er lokið.",
  file: "Skrá til að flytja inn",
  choose: "Velja skrá",
  drop: "eða dragðu hana hingað",
  oneAtATime: "Dragðu eina skrá hingað í einu, eða zip-skrá með þeim öllum.",
  stillFetching:
    "Eldri færslur eru enn að berast. Bíddu eftir þeim, annars gæti innflutningur skrifað yfir breytingar sem þú gerðir í öðru tæki.",
  work: {
    fetching: "Sæki skrána…",
    reading: "Les skrána…",
    writing: "Flyt inn…",
    undoing: "Afturkalla innflutninginn…",
  },
  previewHelp: "Ekkert er vistað fyrr en þú flytur inn.",
  nothingNew: "Ekkert nýtt er í þessari skrá.",
  nothingIn: "Í þessari skrá er ekkert sem hægt er að flytja inn.",
  filesToStore_one: "{{count, number}} viðhengi verður vistað í þessu tæki.",
  filesToStore_other: "{{count, number}} viðhengi verða vistuð í þessu tæki.",
  mayBeCut:
    "Skráin endar í línu {{number, number}} án þess að línunni ljúki. Það er oft í lagi, en ef klippt var aftan af skránni vantar enda raðarinnar og allar raðir á eftir.",
  counts: "Það sem innflutningurinn myndi gera",
  inFile: "Í skránni",
  status: {
    new: "Nýtt",
    changed: "Breytt",
    removed: "Aflýst",
    same: "Þegar til",
    trashed: "Áfram í ruslinu",
  },
  page: "{{first, number}}–{{last, number}} af {{total, number}}",
  previousPage: "Fyrri síða",
  nextPage: "Næsta síða",
  start: "Flytja inn",
  done: "Innflutningi er lokið: {{summary}}.",
  result: {
    new_one: "{{count, number}} bætt við",
    new_other: "{{count, number}} bætt við",
    changed_one: "{{count, number}} breytt",
    changed_other: "{{count, number}} breytt",
    removed_one: "{{count, number}} hent í ruslið",
    removed_other: "{{count, number}} hent í ruslið",
  },
  undo: "Afturkalla innflutning",
  undoHelp:
    "Þú getur komið aftur og afturkallað þar til þú flytur meira inn, lokar forritinu eða opnar það að nýju. Það sem þú hefur þá breytt helst.",
  another: "Flytja meira inn",
  undone: "Innflutningurinn var afturkallaður. Það sem bættist við er í ruslinu.",
  cancelled: "Hætt var við innflutninginn.",
  stopped: {
    writing:
      "Innflutningurinn stöðvaðist í {{share}}. Þú getur reynt aftur við afganginn eða afturkallað.",
    undoing: "Afturköllunin stöðvaðist í {{share}}.",
  },
  problems: {
    "calendar-too-large": "Dagatalið er stærra en 20 MB. Flyttu það út nokkur ár í einu.",
    "damaged-archive":
      "Ekki er hægt að opna þessa zip-skrá. Það gæti vantað aftan á hana eða hún verið læst.",
    "archive-too-large":
      "Í þessari zip-skrá eru yfir 100 MB af texta eða of margar skrár. Opnaðu hana og flyttu inn eina í einu.",
    "files-too-large":
      "Í þessari zip-skrá eru yfir 2 GB af myndum og upptökum, sem er meira en aðgangur rúmar.",
    "export-too-large":
      "Í þessari zip-skrá eru yfir 256 MB af færslum, sem er meira en við setjum í eina skrá.",
    "damaged-export":
      "Hluti gagnanna er skemmdur eða hann vantar. Prófaðu annað eintak af zip-skránni.",
    "damaged-attachment":
      "Viðhengi í zip-skránni er skemmt eða því hefur verið breytt. Prófaðu annað eintak, eða fjarlægðu viðhengið úr henni til að flytja hitt inn.",
    "several-exports": "Í þessari zip-skrá eru fleiri en eitt afrit. Flyttu inn eitt í einu.",
    workbook:
      "Þetta er skjal úr töflureikni eða ritvinnslu. Ef það er tafla skaltu vista hana sem „CSV UTF-8“ og flytja þá skrá inn.",
    "table-too-large":
      "Taflan er stærri en 20 MB. Skiptu henni upp og hafðu efstu röðina í hverjum hluta.",
    "table-cut-short":
      "Það vantar aftan á skrána, eða gæsalöppum er aldrei lokað. Flyttu hana út aftur.",
    "table-not-utf8":
      "Stafirnir í skránni eru ekki á UTF-8 sniði. Vistaðu hana sem „CSV UTF-8“ eða flyttu hana út aftur.",
    "missing-column": "Það vantar nauðsynlegan dálk í töfluna.",
    "ambiguous-dates": "Dagsetningarnar í skránni má lesa á tvo vegu.",
    "too-large": "Skráin er yfir 256 MB og of stór til að lesa inn.",
    "not-json":
      "Skráin er ekki heil JSON-skrá á UTF-8 sniði. Það gæti vantað aftan á hana, eða annað forrit hefur vistað hana aftur.",
    "newer-version": "Þetta afrit er úr nýrri útgáfu af Dagbók. Uppfærðu forritið og reyndu aftur.",
    unreadable: "Ekki tókst að lesa skrána. Veldu hana aftur.",
    "disk-full": "Geymslupláss tækisins er á þrotum. Losaðu fyrst pláss.",
    "write-failed": "Vafrinn vildi ekki vista breytingarnar.",
  },
  willSkip_one: "{{count, number}} atriði verður sleppt",
  willSkip_other: "{{count, number}} atriðum verður sleppt",
  wasSkipped_one: "{{count, number}} atriði var sleppt",
  wasSkipped_other: "{{count, number}} atriðum var sleppt",
  where: {
    line: "Lína {{number, number}}",
    record: "Færsla {{number, number}}",
    file: "Skrá {{number, number}}",
  },
  reasons: {
    damaged: "Færslan er skemmd.",
    "not-a-calendar": "Skráin er ekki dagatal á UTF-8 sniði.",
    "not-an-event": "Þetta er verk eða athugasemd, ekki viðburður.",
    "no-start": "Það vantar upphaf viðburðarins.",
    "bad-date": "Ekki er hægt að lesa dagsetningu, tíma eða lengd viðburðarins.",
    "ends-before-start": "Viðburðinum lýkur áður en hann hefst.",
    "unknown-zone": "Tímabelti viðburðarins er óþekkt og skráin lýsir því ekki.",
    "bad-rule": "Ekki er hægt að lesa regluna um endurtekningu viðburðarins.",
    "too-frequent": "Viðburðurinn er endurtekinn oftar en {{most}} sinnum á dag.",
    "too-large": "Viðburðurinn er of stór til að vista.",
    "not-utf8": "Texti viðburðarins er ekki á UTF-8 sniði. Vistaðu skrána sem UTF-8.",
    unreadable: "Í viðburðinum er lína sem ekki er hægt að lesa.",
    "cut-short": "Það vantar aftan á skrána, svo þetta og það sem kom á eftir gæti vantað.",
    cancelled: "Viðburðinum var aflýst.",
    replaced: "Sami viðburður er aftur í skránni, eða nýrri útgáfa hans.",
    "unknown-table": "Skráin er ekki tafla sem við getum flutt inn.",
    "bad-quotes": "Í röðinni eru stakar gæsalappir, sem gætu líka falið raðirnar á eftir.",
    "extra-cells": "Í röðinni eru fleiri reitir en í efstu röð.",
    "bad-day": "Ekki er hægt að lesa dagsetningu eða tíma í röðinni.",
    "bad-number": "Í röðinni er tala sem ekki er hægt að lesa.",
    "no-title": "Það vantar heiti í röðina.",
    "no-task-above": "Ekkert verk er fyrir ofan athugasemdina.",
    "unknown-row": "Röðin er hvorki verk, kafli né athugasemd.",
    abandoned: "Hætt var við verkið.",
    repeated: "Sama færsla er aftur í skránni.",
    "too-long": "Þetta er of langt til að vista.",
    "file-missing": "Þessi mynd eða upptaka er ekki í skránni. Færslunni sjálfri er ekki sleppt.",
    "file-too-large": "Þessi mynd eða upptaka er yfir 25 MB. Færslunni sjálfri er ekki sleppt.",
    "file-unreadable":
      "Ekki er hægt að lesa þessa mynd eða upptöku. Færslunni sjálfri er ekki sleppt.",
    "file-unused": "Engin færsla sem er flutt inn vísar í þessa skrá.",
    "not-exported": "Þetta viðhengi er ekki í zip-skránni. Aðeins heiti þess er flutt inn.",
  },
};
