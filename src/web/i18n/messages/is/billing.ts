export const billing = {
  subscribeTitle: "Fáðu alla Dagbókina",
  perMonth: "á mánuði",
  tryFree: "Prófaðu frítt í {{days}} daga",
  noCard: "Þú þarft ekki kort. Ekkert endurnýjast sjálfkrafa.",
  included: {
    journal: "Dagbók sem vistar um leið og þú skrifar",
    moods: "Skráning á líðan og þróun hennar í myndum",
    plans: "Verk, verkefni og hreyfing, með verðlaunum",
    devices: "Virkar án tengingar og samstillir öll tækin þín",
    noAds: "Engar auglýsingar og engin rakning",
  },
  notSetUp:
    "Greiðslur eru ekki uppsettar á þessum þjóni. Kóðar fyrir prufu og ævilangan aðgang virka.",
  goodToKnow: "Gott að vita",
  taxAndCheckout:
    "Skattur er innifalinn í verðinu. Greiðslusíðan er á ensku og greitt er í Bandaríkjadölum.",
  cancelling:
    "Þegar þú segir upp stöðvast endurnýjun strax og þú heldur aðganginum út tímabilið sem þú greiddir fyrir.",
  withdrawal:
    "Þú mátt hætta við innan 14 daga frá fyrstu greiðslu og fá fulla endurgreiðslu. Hún tekur 5 til 10 virka daga.",
  keepYourWords: "Ef þú hættir er engu eytt. Þú getur alltaf sótt það sem þú skrifaðir.",
  code: "Kóði",
  applyCode: "Virkja kóða",
  useCode: "Nota kóða",
  signInForCode: "Ertu með kóða? Skráðu þig inn til að nota hann",
  granted: "Aðgangurinn er virkur. Njóttu Dagbókarinnar.",
  hasAccess: "Þú ert með fullan aðgang.",
  textWaits: "Þetta er geymt í þessu tæki og þú getur bætt því við þegar þú hefur aðgang:",
  enterEmail: "Sláðu inn netfangið þitt",
  lapsed:
    "Aðgangi þínum er lokið. Allt sem þú skrifaðir er geymt og þú getur sótt það hvenær sem er.",
  paymentTitle: "Greiðsla",
  thanks: "Takk fyrir",
  confirming: "Beðið eftir staðfestingu",
  confirmingHelp: "Ef þú varst að greiða heldur þú áfram um leið og greiðslan er staðfest.",
  signInToConfirm: "Skráðu þig inn til að sjá áskriftina þína.",
  slowToConfirm:
    "Engin greiðsla hefur enn verið staðfest. Það getur tekið nokkrar mínútur og þú þarft ekki að greiða aftur.",
  methodChanged: "Skipt hefur verið um greiðslumáta.",
  testPayments: "Greiðslur eru aðeins til prófunar. Ekkert er innheimt.",
  tryAgain: "Reyna aftur",
  choosePlan: "Velja áskrift",
  backToPlans: "Aftur í val á áskrift",
  orSubscribe: "Eða kauptu áskrift núna",
  continue: "Halda áfram",
  toCheckout: "Áfram í greiðslu",
  accountFirst: "Fyrst stofnar þú aðgang og svo greiðir þú.",
  signInInstead: "Ertu með aðgang? Skráðu þig inn",
  isPaused: "Áskriftin þín er í hléi. Allt sem þú skrifaðir er geymt.",
  manage: "Byrja aftur í stillingum",
  discountApplied: "{{code}} veitir {{percentage}}% afslátt af fyrstu greiðslu.",
  plan: "Áskrift",
  plans: { monthly: "Mánaðarlega", yearly: "Árlega", lifetime: "Ævilangt" },
  prices: {
    monthly: "{{price}} á mánuði",
    yearly: "{{price}} á ári",
    lifetime: "{{price}} einu sinni",
  },
  terms: {
    today: "Þú greiðir {{first}} í dag.",
    afterTrial: "Ekkert í dag. Þú greiðir {{first}} eftir að prufunni lýkur {{date}}.",
    monthly: "Síðan {{price}} á mánuði þar til þú segir upp í stillingunum.",
    yearly: "Síðan {{price}} á ári þar til þú segir upp í stillingunum.",
    lifetime:
      "Þú greiðir {{price}} í dag og aldrei aftur. Ef þú ert með áskrift hættir hún að endurnýjast.",
  },
  checkout: {
    opening: "Opna örugga greiðslu…",
    open: "Greiðslusíðan er opin. Þú getur greitt með korti eða á annan hátt sem þar er í boði.",
    closed: "Hætt var við greiðsluna. Ekkert var innheimt.",
    declined: "Greiðslan tókst ekki. Ekkert var innheimt og þú getur reynt annan greiðslumáta.",
    failed: "Villa kom upp við kaupin. Greiðslunni gæti verið lokið eða hún fallin úr gildi.",
    unloaded: "Greiðslusíðan opnaðist ekki. Athugaðu tenginguna og hvort vafrinn lokar á hana.",
    missing: "Upplýsingar um áskrift vantar. Veldu áskrift til að greiða.",
    reopen: "Opna greiðslu aftur",
  },
  errors: {
    "payments-off": "Greiðslur eru ekki uppsettar á þessum þjóni.",
    "plan-unavailable": "Ekki er hægt að kaupa þessa áskrift núna. Reyndu aftur síðar.",
    "already-subscribed": "Þú ert þegar með áskrift. Hún er í stillingunum.",
    "verify-email-first":
      "Staðfestu fyrst netfangið með tenglinum sem við sendum þér. Þú getur beðið um nýjan í stillingunum.",
    "trial-while-subscribed":
      "Ekki er hægt að bæta prufu við virka áskrift. Þú getur notað kóðann þegar henni er lokið.",
    "payment-under-way": "Greiðsla er í vinnslu. Bíddu í mínútu áður en þú reynir aftur.",
    "discount-not-for-lifetime": "Afsláttur gildir um áskrift en ekki um ævilangan aðgang.",
    "subscription-changed": "Áskriftin hefur breyst. Skoðaðu hana aftur áður en þú heldur áfram.",
    "subscription-locked": "Verið er að endurnýja áskriftina. Reyndu aftur eftir hálftíma.",
    "subscription-past-due": "Síðasta greiðsla tókst ekki. Skiptu fyrst um greiðslumáta.",
    "refund-pending": "Þetta þarf að bíða þar til endurgreiðslan hefur verið afgreidd.",
    "payment-declined":
      "Greiðslunni var hafnað og ekkert breyttist. Skiptu um greiðslumáta og reyndu aftur.",
    "amount-too-small":
      "Upphæðin er of lág til að innheimta hana. Veldu aðra áskrift eða slepptu kóðanum.",
    "withdrawal-closed": "Þú hefur þegar hætt við kaupin eða dagarnir 14 eru liðnir.",
    "paddle-unavailable": "Greiðsluþjónustan svarar ekki. Reyndu aftur eftir nokkrar mínútur.",
    "paddle-refused": "Greiðsluþjónustan hafnaði þessu. Sendu okkur ábendingu.",
  },
};

export const welcome = {
  tabTitle: "Róleg dagbók fyrir fólk með ADHD",
  audience: "Dagbók fyrir fólk með ADHD",
  title: "Skráðu daginn á tíu sekúndum.",
  lead: "Veldu líðan eða skrifaðu eina línu og það er vistað. Dagbók opnast strax, virkar án tengingar og skammar þig aldrei fyrir dagana sem þú slepptir.",
  glimpse: "Mynd af forritinu: líðan valin með einum smelli, stutt færsla og líðan í eina viku.",
  sampleTitle: "Ganga við höfnina",
  sampleText:
    "Tók loksins símtalið sem ég hafði frestað. Það tók fjórar mínútur. Svo fékk ég mér ís.",
  reasonsTitle: "Gerð fyrir huga eins og þinn",
  reasons: {
    quick: {
      title: "Ekkert að stilla",
      text: "Einn smellur er heil færsla. Þú getur ekki gleymt að vista og það er alltaf óhætt að fara til baka.",
    },
    safe: {
      title: "Hvert orð geymist",
      text: "Skrifaðu í símann án tengingar og í tölvuna heima. Útgáfurnar tvær renna saman af sjálfu sér.",
    },
    today: {
      title: "Bara dagurinn í dag",
      text: "Fáein verk, tíminn fram að því næsta og eitthvað til að hlakka til. Annað bíður þar til kemur að því.",
    },
    essential: {
      title: "Tók ég lyfin?",
      text: "Merktu við lyfin og tíminn sést allan daginn. Skammtur sem gleymist er skráður en ekki er beðið um hann aftur.",
    },
    projects: {
      title: "Taktu upp þráðinn",
      text: "Verkefni sem hefur legið óhreyft sýnir næsta skref og þína eigin ástæðu fyrir því að byrja.",
    },
    patterns: {
      title: "Sjáðu mynstrin þín",
      text: "Líðan yfir tíma, eftir vikudögum og allt árið í litum. Smelltu hvar sem er til að lesa hvað gerðist.",
    },
    kind: {
      title: "Ekkert samviskubit",
      text: "Varstu í burtu í mánuð? Gott að sjá þig. Ekkert hefur hrannast upp og ekkert er orðið rautt.",
    },
    private: {
      title: "Þín, og ekki til sölu",
      text: "Engar auglýsingar og engin rakning. Feldu líðanina í vinnutölvunni og sæktu afrit hvenær sem þú vilt.",
    },
    bilingual: {
      title: "Íslenska og enska",
      text: "Dagsetningar, tölur og leit á báðum málum. Skrifaðu „thorsmork“ og þú finnur Þórsmörk.",
    },
  },
  priceTitle: "Ein áskrift og allt innifalið",
  seePricing: "Sjá hvað er innifalið",
};
