const NAMES = "adhd enter escape shift iphone json klst markdown thorsmork utf";

const INFLECTIONS = `
  biddu bíddu hakaðu kóðana kóðar lína línu líðanar lykilorðin lykilorðinu lykilorðsins
  netfangsins prufunni rekstraraðilann samstillir uppfærðu uppsettur útrunnin`;

const COMPOUNDS = `
  atvikaskrá dagbókarfærsla deilingarhnappinn dulkóðaðar endurhlaða flýtileiðir forskoða
  fullnýttur geymslupláss greiðslusíðan heimaskjáinn heimaskjánum innhólf innskráningin innskráningu
  innskráninguna kenninafn matardagbók nettenginguna notandanafn nýskráning ókláruð ósend ósendar
  ósendum ósent persónuvernd persónuverndar persónuverndarstefnuna rakning skipanaglugganum
  skipulagstæki tætigildi útskráning útskráningu vafrakaka verkefnalistar vinnutölvunni
  æfingaáætlun æfingadagbók öryggisafritum`;

const ATTACHMENTS = "jpeg";

/** With the names of other apps' menus, as they are in English. */
const FEEDS = `
  a address afritaðu and calendar calendars format http https ical icloud ics in
  innskráningar integrate kl outlook public publish secret settings shared sharing uppfært
  uppfærðum webcal`;

const IMPORTS = "cronometer csv day daylio gb google one takeout ticktick todoist uppfærast zip";

const REMINDERS =
  "huliðsglugga hunsar ios ipad lokafrest næðistíma næðistími stillinga upphafsdegi";

const SHOPPING = `
  dósamatur frystivörur gerður innkaupalistann innkaupalisti innkaupalistinn l þurrvörur`;

const FOOD_DIARY = "millimál usda vistaða";

const MEAL_PLAN = "dl millimál themealdb uppskriftarinnar";

const YOUR_DATA = "g töflureikni viðhengin viðhengja viðhengjum";
const SECURITY = `
  aftengt aðgangslykils dulkóðað auðkenning auðkenningin auðkenningarforrit auðkenningarforriti auðkenningarforritinu
  auðkenningarforritið auðkenningunni aðgangslykil aðgangslykilinn aðgangslykill aðgangslykillinn
  aðgangslykla aðgangslyklar aðgangslykli dulkóðar fingrafari innskráning innskráð kóðann kóðarnir
  lykilorði netfangi netfanginu pin png qr staðfestingarkóða staðfestingarkóði vafraköku vafrakökur
  varakóða varakóðar varakóðarnir varakóði varakóðunum öryggisstillingar`;

const BILLING = `
  bakfært greiðsluþjónustan greiðsluþjónustunnar greiðsluþjónustunni kóðanum netfangs reynir com paddle`;

const YOUR_DAY = "lokafresti orkulítill";

const CONSOLE = `
  avif flettingar gif kóðinn miðgildi myndritum niðurhals prósentan samtölur skipanalína svartími
  uppfærð webp`;

const FIRST_RUN = "innhólfinu skipuleggðu";

const LOOKING_BACK = "hakað kcal markþjálfa pdf skráningarnar vikuyfirlit";

const LISTS = [
  NAMES,
  INFLECTIONS,
  COMPOUNDS,
  SECURITY,
  BILLING,
  ATTACHMENTS,
  FEEDS,
  IMPORTS,
  YOUR_DATA,
  REMINDERS,
  SHOPPING,
  FOOD_DIARY,
  MEAL_PLAN,
  LOOKING_BACK,

  YOUR_DAY,
  CONSOLE,
  FIRST_RUN,
];

/** Words of our Icelandic texts that `dictionary-is` lacks. Check a word before adding it. */
export const OWN_WORDS = [...new Set(LISTS.join(" ").trim().split(/\s+/))];
