import { anyOf, TAKEN } from "./line.ts";

/** Says that a task follows, and is no part of its title. */
export const REMINDER = anyOf(
  "remind_me_to remember_to don'?t_forget_to (?:i_)?(?:need|have)_to to-?do minntu_mig_á_að minna_mig_á_að muna_(?:eftir_)?að ekki_gleyma_að (?:ég_)?þarf_að",
);

/** Many of these are nouns too. */
const ENGLISH_CHORE = anyOf(`
  answer apply ask back_up bake book bring buy call(?!_with) cancel change charge check clean collect cook defrost do
  drop email empty feed file fill find finish fix fold get give hand hang hoover iron look mail make message move mow
  order pack pay phone pick plan post practi[sc]e prepare print put read renew reply reschedule return review ring
  schedule send set sign sort start study submit take text tidy turn update vacuum walk_the wash water write`);
export const ICELANDIC_CHORE = anyOf(`
  afbóka athuga baka borga bóka brjóta búa elda endurnýja fara_(?:út_)?með finna fylla færa ganga_frá gefa gera
  greiða hengja hlaða hringja kaupa klára kveikja laga lesa læra moka muna ná pakka panta prenta ryksuga segja senda
  setja skila skipta skoða skrá skrifa skúra skutla slá slökkva spyrja svara sækja taka tæma undirbúa uppfæra
  versla vökva þrífa þvo`);

/** A line that begins with one of these is something to do, even at a set time. */
export const CHORE = `(?:${ENGLISH_CHORE}|${ICELANDIC_CHORE})`;

/** These happen on their day, and are not ticked off. An Icelandic compound ends in its noun. */
export const OCCASION = `${anyOf(`
  anniversary appointment birthday brunch ceremony choir cinema class concert conference date_night dentist dinner
  doctor exam festival flight funeral gig gp haircut holiday interview lecture lesson lunch meet meeting optician party
  physio rehearsal standup therapy therapist trip vacation vet visit wedding workshop call_with
  [a-z]*afmæli [a-z]*fund(?:ur)? [a-z]*lækni[rs]? [a-z]*veisla [a-z]*boð [a-z]*tónleikar [a-z]*æfing [a-z]*viðtal
  [a-z]*ferð(?:alag)? [a-z]*próf [a-z]*hátíð [a-z]*námskeið (?:sumar|vetrar|jóla|páska)frí bíó brúðkaup ferming flug heimsókn hitta
  jarðarför klipping kór leikhús partý ráðstefna saumaklúbbur sálfræðing(?:ur|i) sjúkraþjálf(?:un|ari) útskrift`)}`;

const MEDICINE = anyOf(`
  meds medications? medicines? pills? tablets antibiotics antidepressants? inhaler insulin
  adderall atomoxetine? concerta elvanse medikinet methylphenidate ritalin sertraline? strattera vyvanse
  [a-z]*lyf(?:in|ið)? (?!kart|stunda)[a-z]*töflu(?:r|rnar|na)? pill(?:a|an|u|una|ur|urnar) meðal(?:ið)? meðöl(?:in)?`);

/** Taking medicine, and not ordering it. Its repeat is essential, so that nothing moves or quiets it. */
export const DOSE = `^(?:${TAKEN} )*(?:(?:take|taka) (?:[^ ]+ ){0,3}|(?:my|adhd|morning|evening|night) )?${MEDICINE}(?=$| ${TAKEN}| \\d| (?:with|after|before|for|með|eftir|fyrir|við) | min(?:ar|a)?(?: |$))`;
