export const guide = {
  title: "Að nota stjórnborðið",
  lead: "Hér sést aldrei það sem notendur skrifa. Dagar í myndritum miðast við íslenskan tíma.",
  topics: {
    overview:
      "Nýskráningar, flettingar og greiðandi notendur á tímabili. Greining bætir við villum og notkun kóða.",
    users:
      "Til að svara fyrirspurn finnur þú netfangið og opnar Aðstoð. Þar sést hvers vegna notandinn hefur aðgang, greiðslurnar og síðasta tilkynning. Aðeins Eyða notanda eyðir aðgangi.",
    roles:
      "Stjórnandi getur gert allt hér og notar forritið án þess að greiða. Ekki er hægt að fjarlægja eigandann eða síðasta stjórnandann.",
    billing:
      "Breytingar fara beint til Paddle, sem samþykkir hverja endurgreiðslu. Kóði með afslætti gildir um fyrstu greiðslu en afsláttur sem þú veitir á áskrift helst.",
    health:
      "Þjónninn mælir sjálfan sig á hverri mínútu. Það sem mistekst er reynt aftur sjálfkrafa um tíma, og Reyna aftur gerir það strax.",
    content:
      "Hver notandi sér virk skilaboð einu sinni. Bakgrunnur birtist frá fyrsta degi til og með þeim síðasta, og sá nýjasti gildir.",
    translations:
      "Vistaður texti nær til allra þegar þau opna forritið næst. Haltu því sem er innan tvöfaldra sviga. Eyða skilar upprunalega textanum. Ekki er hægt að breyta texta í pósti og tilkynningum.",
    audit: "Allar aðgerðir stjórnenda eru skráðar, og líka hvert skipti sem Aðstoð er opnuð.",
  },
  checklist: "Þjónustur",
  set: "Stillt",
  notSet: "Ekki stillt",
  services: {
    address: "Opinber slóð",
    database: "Sérstakur gagnagrunnur",
    files: "Ytri geymsla fyrir skrár",
    mail: "Sending á pósti",
    paddle: "Greiðslur",
    google: "Innskráning með Google",
    owner: "Eigandi",
    legal: "Upplýsingar fyrir skilmála",
    secondFactor: "Tveir þættir fyrir stjórnendur",
  },
};
