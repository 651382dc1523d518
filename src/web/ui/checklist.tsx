import { clsx } from "clsx";
import { X } from "lucide-react";
import { v7 } from "uuid";
import { type Changes, create, put, trash } from "#core/records/edits.ts";
import type { Item, Kind } from "#core/records/kind.ts";
import { inOrder, positionsAfter } from "#core/records/order.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useWrite } from "#web/store/use-write.ts";
import { IconButton } from "./button.tsx";
import { QuickAdd } from "./quick-add.tsx";
import { ShortTextArea } from "./short-text-area.tsx";
import { SortableList } from "./sortable-list.tsx";
import { TickBox } from "./tick-box.tsx";

interface Line {
  parentId?: string;
  title?: string;
  position?: string;
}

interface Props<Values extends Line> {
  kind: Kind<Values>;
  parentId: string;
  lines: readonly Item<Values>[];
  label: string;
  addLabel: string;
  isDone: (line: Values) => boolean;
  setDone: (isDone: boolean) => Changes<Values>;
}

/** A record's short lines, each a record of its own, to add, tick, reword and reorder. */
export function Checklist<Values extends Line>(props: Props<Values>) {
  const { parentId, label, addLabel, isDone, setDone } = props;
  const { t } = useTexts();
  const write = useWrite();
  const kind: Kind<Line> = props.kind;
  const lines = inOrder(props.lines, ({ position }) => position);
  const titleOf = ({ title }: Line) => title?.trim() || t("common.untitled");

  function add(titles: string[]) {
    const positions = positionsAfter(lines, titles.length);
    return write(
      titles.map((title, index) =>
        create(kind, v7(), { parentId, title, position: positions[index] }),
      ),
    );
  }

  return (
    <div className="space-y-2">
      {lines.length > 0 && (
        <SortableList
          label={label}
          items={lines}
          titleOf={titleOf}
          onMove={(moves) => write(moves.map(({ id, position }) => put(kind, id, { position })))}
        >
          {(line) => (
            <div className="-ml-2.5 flex items-start">
              <TickBox
                label={titleOf(line)}
                checked={isDone(line)}
                onChange={(checked) => write([put(props.kind, line.id, setDone(checked))])}
              />
              <ShortTextArea
                aria-label={t("editor.wording")}
                stored={line.title ?? ""}
                onType={(title) => write([put(kind, line.id, { title })])}
                onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
                className={clsx(
                  "field-sizing-content min-w-0 flex-1 resize-none rounded-sm py-2.5 -outline-offset-2",
                  isDone(line) && "text-soft line-through",
                )}
              />
              <IconButton
                icon={X}
                label={t("editor.remove", { title: titleOf(line) })}
                className="-mr-1.5"
                onClick={() =>
                  write([trash({ id: line.id, kind: kind.name })], { text: t("editor.trashed") })
                }
              />
            </div>
          )}
        </SortableList>
      )}
      <QuickAdd label={addLabel} place={`${kind.name}.${parentId}`} onAdd={add} />
    </div>
  );
}
