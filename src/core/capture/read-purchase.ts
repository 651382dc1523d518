import { guessAisle } from "#core/shopping/guess-aisle.ts";
import { readTypedItems, type TypedItem } from "#core/shopping/read-items.ts";
import { CHORE, ICELANDIC_CHORE } from "./doings.ts";
import { anyOf, Line } from "./line.ts";

const BUY = anyOf(
  "(?:i_|we_)?(?:need_to_|must_|remember_to_)?buy purchase shopping(?=_) groceries(?=_) (?:ég_)?(?:þarf_að_|muna_að_)?kaupa keyptu versla(?!_(?:í|fyrir|inn)(?:_|$)) innkaup",
);
/** These are about shopping only if the shop has the things: not "get a haircut". */
const FETCH = anyOf(
  "get grab pick_up (?:i_|we_)?need (?:we'?re_|we_are_|i'?m_|ran_|running_)?(?:out_of|low_on) (?:það_|mig_|okkur_)?vantar sækja ná_í",
);
const ONTO_LIST = anyOf("(?:to|on)_(?:the_|my_)?(?:shopping|grocery)_list á_innkaupalist(?:a|ann)");
const IDIOMS = anyOf("some_time time(?:$) into out back sér_tíma inn í_matinn");

const AND = /\s*(?:,\s*)?\s(?:and|og|&)\s+/i;
const ONE_THING =
  /\b(mac(?:aroni)?|fish|salt|half|sweet|gin|chips) (and|&) (cheese|chips|vinegar|half|sour|tonic)\b/gi;
const FILLER = /^(?:an?|some|more|the|meir[ia]|smá) /i;
/** Holds the words of one thing together while the list is split. */
const GLUE = "\u0001";

export function readItems(text: string): TypedItem[] {
  const parts = text.replace(ONE_THING, (name) => name.replaceAll(" ", GLUE)).split(AND);
  return readTypedItems(parts.map((part) => part.replaceAll(GLUE, " ").replace(/[.!]+$/, ""))).map(
    (item) => ({
      ...item,
      name: item.name.replace(FILLER, ""),
    }),
  );
}

/** The things that a line asks to be bought, if it does. */
export function readPurchase(text: string): TypedItem[] | undefined {
  const line = new Line(text);
  const isListed = line.drop(`${ONTO_LIST}$`);
  const isCertain = isListed || line.drop(`^${BUY}(?! ${IDIOMS}(?: |$))`);
  if (isListed) line.drop(`^${anyOf("add put setja bæta(?:_við)?")}`);
  const asks = `^${FETCH}(?! (?:to|að|rid|ready) )|eru? bú(?:inn?|ið|nar|nir)$`;
  if (!isCertain && !line.drop(asks)) return undefined;

  const items = readItems(line.rest);
  const isKnown = ({ name }: TypedItem) =>
    name.split(" ").length <= 2 && guessAisle(name) !== undefined;
  // "Buy milk and call mum" is two things, of which the shop has one.
  const isErrand = (item: TypedItem) =>
    new Line(item.name).has(`^${isKnown(item) ? ICELANDIC_CHORE : CHORE}(?= )`);
  if (items.slice(1).some(isErrand)) return undefined;
  return items.length > 0 && (isCertain || items.every(isKnown)) ? items : undefined;
}
