export const information = {
  contact: "Hafa samband",
  runBy: "Rekstraraðili þjónustunnar er {{name}}.",
  about: {
    story: {
      title: "Af hverju Dagbók varð til",
      text: "Dagbók varð til eftir ADHD-greiningu, af löngun í einn rólegan stað í staðinn fyrir fimm forrit. Nafnið á vel við, því í dagbók skrifum við bæði það sem gerðist og það sem stendur til.",
    },
    design: {
      title: "Hvernig hún á að vera",
      text: "Hún opnast á deginum í dag. Einn smellur eða ein lína er nóg, allt vistast sjálfkrafa og hægt er að afturkalla mistök. Enginn telur dagana sem þú sleppir.",
    },
    money: {
      title: "Hver borgar",
      text: "Notendur, með einni áskrift þar sem allt er innifalið. Hér eru engar auglýsingar og ekkert um þig er selt. Þótt þú hættir að greiða áttu áfram það sem þú skrifaðir.",
    },
    health: {
      title: "Hvað hún er ekki",
      text: "Dagbók er minnisbók. Hún hvorki greinir né meðhöndlar neitt og kemur ekki í stað læknis eða sálfræðings.",
    },
  },
  privacy: {
    stored: {
      title: "Hvað við geymum",
      text: "Netfang, nafn, notandanafn og tungumál, tætigildi lykilorðsins, hvað þú hefur samþykkt og hvenær, og kóðana sem þú hefur notað. Ef þú notar það: leyndarmál tveggja þátta auðkenningar og varakóða, hvort tveggja dulkóðað, opinberan hluta hvers aðgangslykils, auðkenni þitt hjá Google og myndina þína.\nÞað sem þú skrifar, þar á meðal líðan þína, sem getur sagt eitthvað um heilsu þína. Skrár sem þú bætir við.\nVafra hvers tækis sem er skráð inn og hvenær það var notað. Til að sporna við misnotkun: vistfang í allt að tvær klukkustundir eftir innskráningu eða svipaða beiðni. Vegna áminninga: tímabelti þitt og slóðina sem hvert tæki notar til að taka við tilkynningum.",
    },
    purpose: {
      title: "Til hvers",
      text: "Aðeins til að veita þér þjónustuna: skrá þig inn, samstilla tækin þín, taka við greiðslum, láta þig vita áður en aðgangi lýkur og sporna við misnotkun. Við geymum það sem þú skrifar með þínu samþykki. Við seljum það ekki, birtum ekki auglýsingar og fylgjumst ekki með þér á öðrum vefjum.",
    },
    counting: {
      title: "Hvað við teljum",
      text: "Okkar eigin þjónn telur hvaða síður eru opnaðar og hve margir koma á hverjum degi, og man til þess hvaða dag þú komst síðast. Þegar forritið bilar sendir það tegund villunnar, stað hennar í kóðanum okkar, síðuna og heiti vafrans, en aldrei neinn texta.\nAuðkenni þitt fylgir aðeins ef þú kveikir á mælingum á notkun, og aðeins þá segir vafrinn okkur frá notkun minnis og hraða netsins. Ef þú leyfir líka valfrjálsar vafrakökur fylgir merki heimsóknarinnar, sem er valið af handahófi.\nEftir 90 daga eru aðeins samtölur eftir, og ef þú slekkur á mælingum er auðkenni þitt fjarlægt strax. Stjórnandi getur séð upplýsingar um aðganginn þinn, greiðslur þínar og hvort síðasta tilkynning komst til skila.",
    },
    readers: {
      title: "Hver getur lesið það",
      text: "Enginn annar notandi getur það, og forritið sýnir stjórnendum aldrei færslurnar þínar né skrifar þær í atvikaskrá. Þær eru ekki dulkóðaðar enda á milli, svo sá sem hefur beinan aðgang að gagnagrunni þjónsins gæti lesið þær.\nEf þú býrð til leynilega slóð fyrir dagatalið geta allir sem hafa hana lesið viðburðina þína þar til þú lokar henni. Ef þú deilir innkaupalista með tengli geta allir sem hafa tengilinn lesið þann lista, bætt á hann og merkt við þar til þú lokar tenglinum.\nEf þjónustan leitar hjá TheMealDB sendir þjónninn okkar þangað orðin sem þú leitar að, en ekkert um þig. Tilkynningar fara um þjónustu framleiðanda vafrans, sem getur ekki lesið þær. Áminningar í tölvupósti eru ekki dulkóðaðar á þann hátt.",
    },
    payments: {
      title: "Greiðslur",
      text: "Paddle selur áskriftina og tekur við greiðslunni samkvæmt eigin reglum um persónuvernd. Þegar þú ferð í greiðslu sendum við Paddle netfangið þitt og tætigildi af auðkenni aðgangsins, og þú gefur þar upp greiðslumáta, sem við geymum ekki. Forrit frá Paddle er aðeins sótt þegar þú greiðir og getur notað eigin vafrakökur. Við geymum hvaða áskrift þú ert með og dagsetningu, upphæð og stöðu hverrar greiðslu og endurgreiðslu, ásamt númerum þeirra hjá Paddle.",
    },
    device: {
      title: "Í tækinu þínu",
      text: "Ein vafrakaka heldur utan um innskráninguna og önnur man tungumálið. Afrit af dagbókinni er geymt í vafranum svo að hún virki án tengingar. Við útskráningu er það afrit fjarlægt. Innkaupalisti sem er gerður án áskriftar er aðeins geymdur í vafranum, þar til hann flyst í aðgang með áskrift. Listi sem þú opnar með tengli er líka geymdur þar.",
    },
    retention: {
      title: "Hve lengi",
      text: "Á meðan þú átt aðgang. Það sem þú hendir er í ruslinu í 30 daga og því er svo eytt.\nEf þú eyðir aðganginum er öllu eytt strax. Eftir stendur aðeins tætigildi af auðkenni hans, svo að hin tækin þín viti að þau eigi að fjarlægja sín afrit. Skrá um greiðslur er geymd vegna bókhalds, án nafns, netfangs eða tengingar við aðganginn. Paddle heldur sína eigin skrá og getur séð af númerunum hver greiddi. Það sem er eytt getur verið til í öryggisafritum þar til þau eru endurnýjuð.",
    },
    rights: {
      title: "Réttindi þín",
      text: "Undir Gögn og rusl geturðu flutt allt út og eytt aðganginum, hvenær sem er og án áskriftar. Í stillingum geturðu leiðrétt upplýsingarnar þínar og veitt valfrjálst samþykki eða dregið það til baka. Þú mátt einnig kvarta til Persónuverndar.",
    },
  },
  terms: {
    service: {
      title: "Þjónustan",
      text: "Dagbók er persónuleg dagbók og skipulagstæki. Hún er hvorki læknisráð né meðferð. Haltu lykilorðinu fyrir þig og notaðu ekki þjónustuna til að brjóta lög eða trufla aðra.",
    },
    content: {
      title: "Það sem þú skrifar",
      text: "Þú átt það. Við geymum það og afritum aðeins til að reka þjónustuna og þú getur sótt það hvenær sem er.",
    },
    price: {
      title: "Verð og prufa",
      text: "Áskriftin kostar 6 Bandaríkjadali á mánuði með skatti. Verð fyrir ár eða ævilangan aðgang er sýnt áður en greitt er, sé það í boði. Áskrift endurnýjast þar til þú segir henni upp. Ævilangur aðgangur er greiddur einu sinni og gildir á meðan þjónustan er rekin. Ókeypis prufa krefst ekki korts og rennur út af sjálfu sér. Hver aðgangur fær eina. Ef þú kaupir áskrift á meðan hefjast greiðslur eftir að henni lýkur. Kóði með afslætti gildir einu sinni fyrir hvern aðgang, um fyrstu greiðslu áskriftar.",
    },
    payment: {
      title: "Greiðsla",
      text: "Paddle.com er söluaðili áskriftarinnar, tekur við greiðslunni og gefur út reikninginn. Skilmálar Paddle fyrir kaupendur gilda um kaupin. Greiðslusíðan er á ensku. Ef endurnýjun tekst ekki heldur þú aðganginum meðan reynt er aftur, í um 30 daga. Eftir það lýkur áskriftinni.",
    },
    cancelling: {
      title: "Uppsögn og hlé",
      text: "Þú segir upp í stillingunum. Endurnýjun stöðvast strax, aðgangurinn gildir út tímabilið sem þú greiddir fyrir og þangað til máttu skipta um skoðun. Áskrift sem er í hléi eða vanskilum lýkur strax.\nHlé hefst þegar greidda tímabilinu lýkur og á meðan hefur þú ekki aðgang. Ef þú breytir áskriftinni gengur ónotaður tími upp í síðari greiðslur en fæst ekki endurgreiddur. Ef þú eyðir aðganginum er áskriftinni sagt upp og tíminn sem eftir er fæst ekki endurgreiddur.",
    },
    withdrawal: {
      title: "Réttur til að hætta við",
      text: "Hvar sem þú býrð máttu hætta við innan 14 daga frá fyrstu greiðslu áskriftar, eða frá kaupum á ævilöngum aðgangi, og fá fulla endurgreiðslu. Það gerir þú í stillingunum, án þess að gefa upp ástæðu, og áskrift lýkur þá strax. Paddle fer yfir hverja beiðni og samþykktar endurgreiðslur eru afgreiddar á 5 til 10 virkum dögum. Sé greiðsla endurgreidd að fullu eða kölluð til baka lýkur aðganginum sem hún veitti.",
    },
    ending: {
      title: "Þegar aðgangi lýkur",
      text: "Engu er eytt og þú getur áfram flutt allt út eða eytt aðganginum. Áminningar hætta, nema þær ómissandi, sem berast í 14 daga í viðbót. Við látum þig vita með tölvupósti og tilkynningu, fyrir fram þegar dagsetningin er þekkt. Áminning getur brugðist, svo þú skalt ekki treysta á hana eina fyrir lyfin þín.",
    },
    limits: {
      title: "Ábyrgð okkar",
      text: "Við leggjum okkur fram um að halda þjónustunni gangandi og orðum þínum óhultum en getum ekki lofað að hún rofni aldrei. Ekkert hér skerðir réttindi þín sem neytanda.",
    },
  },
};
