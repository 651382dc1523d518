export const firstRun = {
  skipAll: "Sleppa öllu",
  areas: {
    title: "Hvað viltu hafa hér?",
    lead: "Ýttu á það sem þú þarft ekki og það hverfur úr þessu tæki. Þú getur sótt það aftur í stillingunum.",
  },
  data: {
    title: "Komdu með það sem þú átt",
    lead: "Ef þú ert ekki með neitt heldur þú bara áfram. Þetta má líka gera síðar.",
  },
  reminders: {
    title: "Eigum við að minna þig á?",
    lead: "Á viðburði, lyf og allt annað sem þú setur tíma á.",
    help: "Ef kveikt er á tilkynningum berast áminningar þótt Dagbók sé lokuð. Við sendum eina strax svo að þú sjáir að það virkar.",
    unsupported:
      "Þessi vafri getur ekki tekið við tilkynningum, svo að áminningar birtast aðeins þegar Dagbók er opin. Í stillingunum getur þú fengið þær í tölvupósti.",
  },
  install: {
    why: "Í iPhone og iPad fá aðeins forrit á heimaskjánum tilkynningar. Til þess þarf iOS 16.4 eða nýrra.",
    share: "Ýttu á deilingarhnappinn. Ef þú sérð hann ekki er hann í valmynd vafrans.",
    add: "Farðu neðar og veldu línuna sem sést hér.",
    open: "Opnaðu Dagbók af heimaskjánum og skráðu þig inn ef beðið er um það. Þú heldur áfram þar sem frá var horfið.",
  },
  ready: "Allt er til reiðu. Ein lína nægir til að skrá hvað sem er.",
  tryIt: "Prófa",
};

export const instructions = {
  title: "Leiðbeiningar",
  lead: "Þú þarft ekki að læra neitt af þessu. Það er hér ef þú ert í vafa.",
  startAgain: "Fara aftur í gegnum fyrstu skrefin",
  topics: {
    add: {
      title: "Að bæta við og leita",
      text: "Ýttu á Bæta við og skrifaðu eins og þú talar: „tannlæknir á föstudaginn kl. 14:30“, „kaupa mjólk og egg“, „ruslið á þriðjudögum“, „hljóp í 30 mínútur“. Í tölvu er reiturinn efst á síðunni. Þú sérð hvað úr því verður áður en þú ýtir á Enter. Það sem er óljóst bíður í innhólfinu. Sami reitur leitar í öllu sem þú hefur skrifað.",
    },
    next: {
      title: "Þegar þú veist ekki hvar á að byrja",
      text: "Efst á Heim, undir Næst, er stungið upp á einu verki sem passar við tímann þinn og orkuna. Ýttu á Ekki núna til að fá annað. Þegar þú ýtir á Byrja sérðu aðeins það verk, og klukku sem hringir í lokin.",
    },
    lowEnergy: {
      title: "Þegar orkan er lítil",
      text: "Hnappurinn Orkulítill dagur á Heim minnkar daginn niður í það sem er fast eða ómissandi, og eitt lítið verk. Annað færist til og valfrjálsar áminningar þagna. Þú getur afturkallað það allt í einu.",
    },
    away: {
      title: "Eftir nokkurra daga hlé",
      text: "Enginn haugur bíður þín. Heim tekur vel á móti þér, nefnir þá fresti sem liðu og hreinsar eða færir afganginn með einum hnappi.",
    },
    mood: {
      title: "Líðan og dagbók",
      text: "Ýttu á andlit á Heim til að skrá líðan. Skrifaðu meira ef þig langar. Allt vistast um leið og þú skrifar.",
    },
    lookBack: {
      title: "Að líta til baka",
      text: "Undir Dag frá degi sýnir dagbókin hvað var á dagskrá, hvað þú gerðir og borðaðir og hvernig þú hreyfðir þig, án þess að þú skrifir neitt. Þar er líka Vikuyfirlit og Samantekt sem má prenta fyrir lækni eða þjálfara. Þróun líðanar bendir á mynstur þegar dagarnir eru orðnir nógu margir.",
    },
    essential: {
      title: "Lyf",
      text: "Búðu til verk sem endurtekur sig og veldu „Ómissandi, eins og lyf“. Lína eins og „taka lyf daglega kl. 8“ gerir hvort tveggja. Þá er það aldrei fært til eða þaggað niður og hver skammtur er skráður. Áminning getur brugðist, svo að ekki er rétt að treysta á hana eina.",
    },
    meals: {
      title: "Matur og innkaup",
      text: "Skipuleggðu máltíðir vikunnar og sendu hráefnin á listann fyrir búðina. Þú getur deilt lista með tengli, líka með þeim sem eru ekki með aðgang.",
    },
    reminders: {
      title: "Áminningar",
      text: "Kveiktu á tilkynningum í stillingunum, í hverju tæki sem á að hringja. Í iPhone þarf fyrst að setja Dagbók á heimaskjáinn.",
    },
    safe: {
      title: "Ekkert týnist",
      text: "Dagbók virkar án nets og samstillir þegar hún getur. Það sem þú eyðir er í ruslinu í 30 daga. Á síðunni Gögn og rusl getur þú flutt allt út, eða flutt inn úr öðru forriti.",
    },
  },
};
