export const reminders = {
  one: "Áminning",
  due_one: "Áminningar, {{count, number}} bíður",
  due_other: "Áminningar, {{count, number}} bíða",
  nothingDue: "Ekkert bíður þín. Það sem þú setur tíma á minnir sjálft á sig.",
  allOff: "Slökkt er á áminningum.",
  offer: "Fá áminningar þegar forritið er lokað",
  settings: "Stillingar áminninga",
  lead: "Hvað minnir á sig, hvenær og í hvaða tækjum.",
  snoozeFor: "Fresta um {{length}}",
  replies: {
    complete: { done: "Áminningu lokið", failed: "Ekki tókst að ljúka áminningunni" },
    dismiss: { done: "Áminning hunsuð", failed: "Ekki tókst að hunsa áminninguna" },
    snooze: { done: "Frestað til kl. {{time}}", failed: "Ekki tókst að fresta áminningunni" },
  },
  switchedOff: "Slökkt er á þessum áminningum í stillingum.",
  ofDeadline: "Áminningar um lokafrest",
  heldUntil: "Áminning lendir á næðistíma og bíður til kl. {{time}}.",

  thisDevice: "Þetta tæki",
  on: "Kveikt",
  off: "Slökkt",
  states: {
    on: "Áminningar berast í þetta tæki, líka þegar forritið er lokað.",
    off: "Þar til þú kveikir á tilkynningum birtast áminningar hér aðeins á meðan forritið er opið.",
    denied:
      "Lokað er fyrir tilkynningar frá Dagbók. Í vafra ýtir þú á táknið við hliðina á slóðinni og leyfir tilkynningar. Í uppsettu forriti leyfir þú þær í stillingum tækisins. Komdu svo aftur hingað.",
    signedOut:
      "Innskráningin er útrunnin. Skráðu þig aftur inn til að fá áminningar þegar forritið er lokað.",
    needsInstall:
      "Í iPhone og iPad fær aðeins uppsett forrit tilkynningar. Ýttu á deilingarhnappinn og bættu síðunni á heimaskjáinn. Opnaðu Dagbók þaðan og kveiktu á þeim. Til þess þarf iOS 16.4 eða nýrra.",
    unsupported:
      "Þessi vafri getur ekki tekið við tilkynningum og því birtast áminningar hér aðeins á meðan forritið er opið. Prófaðu annan vafra eða veldu tölvupóst hér fyrir neðan.",
  },
  turnOn: "Kveikja á tilkynningum",
  turnOff: "Slökkva",
  enabled: "Kveikt hefur verið á tilkynningum!",
  denied: "Leyfi fyrir tilkynningum var ekki veitt",
  enableFailed: "Ekki tókst að kveikja á tilkynningum",
  noPushService:
    "Þjónusta vafrans fyrir tilkynningar svaraði ekki. Slökkt gæti verið á henni í stillingum vafrans eða í huliðsglugga.",
  sound: "Hljóð",
  vibration: "Titringur",
  soundHint: "Stillingar tækisins sjálfs ráða mestu og hljóðlaus tilkynning titrar ekki.",

  what: "Hvað minnir á sig",
  all: "Minna mig á",
  enabledHint: "Í öllum tækjum. Síða sem þú felur í tæki minnir ekki á sig þar.",
  offHint: "Ekkert minnir á sig í neinu tæki, ekki heldur ómissandi verk.",
  pages: {
    calendar: "Viðburðir í dagatali",
    todoLists: "Verk og listar",
    mealPlanner: "Máltíðir á matseðli",
    exercisePlanner: "Æfingar",
    unfinishedProjects: "Frestir verkefna",
  },
  defaultLead: "Fyrirvari",
  defaultLeadHint: "Fyrir allt sem hefur tíma. Hvert atriði getur haft sinn eigin.",
  nudge: "Dagleg hvatning til að skrifa",
  nudgeHint: "Aðeins þá daga sem hvorki færsla né líðan er komin.",
  nudgeTime: "Tími hvatningar",

  how: "Hvernig þær berast",
  quiet: "Næðistími",
  quietHint: "Áminningar bíða þar til honum lýkur. Ómissandi verk, svo sem lyf, minna samt á sig.",
  quietHoursStart: "Frá",
  quietHoursEnd: "Til",
  repeats: "Endurtaka þar til ég svara",
  repeatsHint:
    "Á {{minutes}} mínútna fresti, þar til þú lýkur áminningunni, frestar henni eða hunsar hana.",
  repeatCounts: {
    never: "Ekki endurtaka",
    once: "Einu sinni",
    twice: "Tvisvar",
    thrice: "Þrisvar",
  },
  hideTitles: "Fela titla á læstum skjá",
  hideTitlesHint: "Tilkynning segir þá aðeins að þú eigir áminningu og hvenær.",
  mail: "Senda mér tölvupóst ef ekki næst í neitt tæki",
  mailHint: "Sent á {{email}}.",
  mailUnverified:
    "Ekkert er sent fyrr en þú hefur staðfest {{email}}. Á aðalsíðu stillinga má fá nýjan tengil.",
  mailOff: "Þessi þjónn er ekki stilltur til að senda tölvupóst.",

  devices: "Tæki sem fá tilkynningar",
  noDevices: "Engin enn. Kveiktu á tilkynningum í hverju tæki sem á að fá þær.",
  unknownDevice: "Óþekkt tæki",
  lastOpened: "Síðast opnað {{day}}",
  test: "Senda prófun",
  testTo: "Senda prófun í {{title}}",
  tested: {
    sent: "Prófun send. Ef ekkert birtist skaltu athuga hvort tækið leyfi tilkynningar eða sé stillt á að trufla ekki.",
    gone: "Tækið fær ekki lengur tilkynningar. Opnaðu Dagbók í því til að endurnýja þær.",
    refused:
      "Þjónusta tækisins hafnaði síðustu tilkynningu. Slökktu á tilkynningum þar og kveiktu aftur.",
    busy: "Þjónustan sem flytur tilkynningar svaraði ekki. Reyndu aftur eftir mínútu.",
  },
};
