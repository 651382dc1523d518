export const subscription = {
  title: "Áskriftin þín",
  statuses: { trialing: "Í prufu", active: "Virk", past_due: "Í vanskilum", paused: "Í hléi" },
  onTrial: "Ókeypis prufan gildir til {{date}}. Þú greiðir ekkert nema þú kaupir áskrift.",
  without: {
    admin: "Sem stjórnandi hefur þú fullan aðgang án þess að greiða.",
    lifetime: "Dagbók er þín til frambúðar. Þú þarft ekki að greiða meira.",
    early: "Þú varst með frá upphafi og hefur fullan aðgang án þess að greiða.",
    none: "Þú ert ekki með áskrift og ekkert verður innheimt.",
  },
  seeLifetime: "Greiða einu sinni fyrir ævilangan aðgang",
  nextCharge: "Næsta greiðsla",
  amountOn: "{{price}} þann {{date}}",
  resumes: "Hefst aftur",
  pastDue:
    "Síðasta greiðsla tókst ekki. Þú heldur aðganginum meðan reynt er aftur, í um 30 daga. Skiptu um greiðslumáta til að greiða núna.",
  endsOn: "Áskriftinni er sagt upp. Þú greiðir ekki meira og heldur aðganginum til {{date}}.",
  pausesOn: "Hlé verður gert á áskriftinni og aðganginum {{date}}.",
  endQueued:
    "Uppsögnin er skráð og við komum henni til greiðsluþjónustunnar. Það sem kann að verða innheimt á meðan er endurgreitt.",
  actions: {
    cancel: "Segja upp áskrift",
    keep: "Halda áskriftinni",
    pause: "Gera hlé á áskrift",
    resume: "Hefja áskrift aftur",
    "change-method": "Skipta um greiðslumáta",
  },
  cancelAtOnce:
    "Áskriftinni lýkur strax og ekkert meira er innheimt. Það sem þú skrifaðir er geymt og þú getur keypt áskrift aftur.",
  pauseHelp:
    "Þú heldur aðganginum til {{date}}. Eftir það greiðir þú ekkert og dagbókin er lokuð þar til þú byrjar aftur. Engu er eytt.",
  pauseFor: "Lengd hlésins",
  pauseLengths: { "1": "1 mánuður", "3": "3 mánuðir", open: "Ótímabundið" },
  resumesItself: "Að því loknu hefst áskriftin sjálfkrafa og greiðslur halda áfram.",
  staysPaused: "Ekkert er innheimt fyrr en þú byrjar aftur.",
  resumeHelp: "Nýtt tímabil hefst í dag og þú greiðir {{price}} núna.",
  payAndResume: "Greiða {{price}} og byrja aftur",
  switchTo: { monthly: "Greiða mánaðarlega", yearly: "Greiða árlega" },
  switchHelp:
    "Breytingin tekur gildi í dag. Tími sem þú hefur greitt fyrir en ekki notað gengur upp í verðið.",
  dueNow: "Til greiðslu núna",
  credit: "Inneign fyrir síðari greiðslur",
  newPrice: "Nýtt verð",
  switch: "Breyta áskrift",
  payAndSwitch: "Greiða og breyta",
  mayWithdraw: "Til {{date}} getur þú hætt við kaupin og fengið {{price}} til baka.",
  withdraw: "Hætta við kaupin",
  endsAtOnce: "Áskriftinni og aðganginum lýkur strax.",
  lifetimeEnds: "Ævilanga aðganginum lýkur þegar endurgreiðslan er samþykkt.",
  withdrawHelp:
    "Við biðjum um endurgreiðslu á {{price}} og hún tekur 5 til 10 virka daga. Það sem þú skrifaðir er geymt.",
  confirmWithdrawal: "Staðfesta og fá endurgreitt",
  withdrewOn: "Þú hættir við kaupin {{date}}.",
  refund: {
    requested: "Við erum að senda greiðsluþjónustunni beiðni um endurgreiðslu á {{price}}.",
    pending_approval: "Endurgreiðsla á {{price}} bíður samþykkis greiðsluþjónustunnar.",
    approved: "Endurgreiðsla á {{price}} er samþykkt og berst á 5 til 10 virkum dögum.",
    rejected:
      "Greiðsluþjónustan hafnaði endurgreiðslu á {{price}}. Sendu okkur ábendingu svo við getum leyst málið.",
  },
  onDeletion:
    "Sé áskrift í gildi er henni sagt upp og greiddur tími fæst ekki endurgreiddur. Innan 14 daga frá fyrstu greiðslu skaltu fyrst hætta við kaupin í stillingunum til að fá endurgreitt.",
  history: "Fyrri greiðslur",
  invoiceOf: "Sækja reikning frá {{date}}",
  payments: {
    completed: "Greitt",
    paid: "Í vinnslu",
    past_due: "Tókst ekki",
    refund_pending: "Bíður endurgreiðslu",
    refunded: "Endurgreitt",
    partly_refunded: "Endurgreitt að hluta",
    charged_back: "Bakfært",
  },
};
