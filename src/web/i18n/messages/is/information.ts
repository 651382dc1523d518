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
    health: {
      title: "Hvað hún er ekki",
      text: "Dagbók er minnisbók. Hún hvorki greinir né meðhöndlar neitt og kemur ekki í stað læknis eða sálfræðings.",
    },
  },
  privacy: {
    stored: {
      title: "Hvað við geymum",
      text: "Netfang, nafn, notandanafn og tungumál, tætigildi lykilorðsins, hvað þú hefur samþykkt og hvenær, og kóðana sem þú hefur notað. Ef þú notar það: leyndarmál tveggja þátta auðkenningar og varakóða, hvort tveggja dulkóðað, opinberan hluta hvers aðgangslykils, auðkenni þitt hjá Google og myndina þína. Það sem þú skrifar, þar á meðal líðan þína, sem getur sagt eitthvað um heilsu þína. Skrár sem þú bætir við. Vafra hvers tækis sem er skráð inn og hvenær það var notað. Til að sporna við misnotkun: vistfang í allt að tvær klukkustundir eftir innskráningu eða svipaða beiðni. Vegna áminninga: tímabelti þitt og slóðina sem hvert tæki notar til að taka við tilkynningum.",
    },
    purpose: {
      title: "Til hvers",
      text: "Aðeins til að veita þér þjónustuna: skrá þig inn, samstilla tækin þín og sporna við misnotkun. Við geymum það sem þú skrifar með þínu samþykki. Við seljum það ekki, birtum ekki auglýsingar og fylgjumst ekki með þér á öðrum vefjum.",
    },
    readers: {
      title: "Hver getur lesið það",
      text: "Enginn annar notandi getur það, og forritið sýnir stjórnendum aldrei færslurnar þínar né skrifar þær í atvikaskrá. Þær eru ekki dulkóðaðar enda á milli, svo sá sem hefur beinan aðgang að gagnagrunni þjónsins gæti lesið þær. Ef þú býrð til leynilega slóð fyrir dagatalið geta allir sem hafa hana lesið viðburðina þína þar til þú lokar henni. Ef þú deilir innkaupalista með tengli geta allir sem hafa tengilinn lesið þann lista, bætt á hann og merkt við þar til þú lokar tenglinum. Ef þjónustan leitar hjá TheMealDB sendir þjónninn okkar þangað orðin sem þú leitar að, en ekkert um þig. Tilkynningar fara um þjónustu framleiðanda vafrans, sem getur ekki lesið þær. Áminningar í tölvupósti eru ekki dulkóðaðar á þann hátt.",
    },
    device: {
      title: "Í tækinu þínu",
      text: "Ein vafrakaka heldur utan um innskráninguna og önnur man tungumálið. Afrit af dagbókinni er geymt í vafranum svo að hún virki án tengingar. Við útskráningu er það afrit fjarlægt. Innkaupalisti sem er gerður án áskriftar er aðeins geymdur í vafranum, þar til hann flyst í aðgang með áskrift. Listi sem þú opnar með tengli er líka geymdur þar.",
    },
    retention: {
      title: "Hve lengi",
      text: "Á meðan þú átt aðgang. Það sem þú hendir er í ruslinu í 30 daga og því er svo eytt. Ef þú eyðir aðganginum er öllu eytt strax. Eftir stendur aðeins tætigildi af auðkenni hans, svo að hin tækin þín viti að þau eigi að fjarlægja sín afrit. Það sem er eytt getur verið til í öryggisafritum þar til þau eru endurnýjuð.",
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
      text: "Áskriftin kostar 6 Bandaríkjadali á mánuði með skatti og endurnýjast þar til þú segir henni upp. Ókeypis prufa krefst ekki korts og rennur út af sjálfu sér. Hver aðgangur fær eina.",
    },
    cancelling: {
      title: "Uppsögn",
      text: "Endurnýjun stöðvast strax og aðgangurinn gildir út tímabilið sem þú greiddir fyrir. Engu er eytt þegar honum lýkur.",
    },
    withdrawal: {
      title: "Réttur til að hætta við",
      text: "Hvar sem þú býrð máttu hætta við innan 14 daga frá fyrstu greiðslu og fá fulla endurgreiðslu. Samþykktar endurgreiðslur eru afgreiddar á 5 til 10 virkum dögum.",
    },
    limits: {
      title: "Ábyrgð okkar",
      text: "Við leggjum okkur fram um að halda þjónustunni gangandi og orðum þínum óhultum en getum ekki lofað að hún rofni aldrei. Ekkert hér skerðir réttindi þín sem neytanda.",
    },
  },
};
