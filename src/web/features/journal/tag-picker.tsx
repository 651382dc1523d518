import { useEffect, useEffectEvent, useState } from "react";
import { parseTags } from "#core/journal/tags.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";

const SUGGESTIONS = 6;
const STARTERS = ["work", "family", "friends", "sleep", "outdoors"] as const;

interface Props {
  value: readonly string[];
  /** The member's own tags, most used first. */
  usual: readonly string[];
  onChange: (tags: string[], isOn: boolean) => void;
}

export function TagPicker({ value, usual, onChange }: Props) {
  const { t } = useTexts();
  const [typed, setTyped] = useState("");

  // Chips keep their places while the picker is open, though a tap changes what is most used.
  const [offered, setOffered] = useState(() => {
    const starters = usual.length < 3 ? STARTERS.map((tag) => t(`journal.starterTags.${tag}`)) : [];
    return [...new Set([...usual, ...starters])].slice(0, SUGGESTIONS);
  });
  const missing = value.filter((tag) => !offered.includes(tag));
  if (missing.length > 0) setOffered([...offered, ...missing]);

  function addTyped() {
    const tags = parseTags(typed, [...offered, ...usual]);
    if (tags.length > 0) onChange(tags, true);
    setTyped("");
  }
  // Going back takes the field away without a blur.
  const onLeave = useEffectEvent(addTyped);
  useEffect(() => () => onLeave(), []);

  return (
    <ChipGroup label={t("journal.tags")}>
      {offered.map((tag) => (
        <Chip
          key={tag}
          pressed={value.includes(tag)}
          onClick={() => onChange([tag], !value.includes(tag))}
        >
          {tag}
        </Chip>
      ))}
      <input
        aria-label={t("journal.addTag")}
        placeholder={t("journal.addTag")}
        value={typed}
        autoCapitalize="none"
        enterKeyHint="done"
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, nativeEvent }) =>
          key === "Enter" && !nativeEvent.isComposing && addTyped()
        }
        onBlur={addTyped}
        className="my-0.5 h-11 w-36 rounded-control border border-edge px-3"
      />
    </ChipGroup>
  );
}
