export const data = {
  lead: "What you write is yours, with or without a subscription.",
  copyTitle: "Your own copy",
  copyHelp:
    "One file with all that you have written on this device, unsent changes included. Attached files are not in it, only their names and thumbnails. Loading it merges it with what is here, and doubles nothing.",
  stillFetching: "Your history is still arriving. A copy made now holds only part of it.",
  download: "Download a copy",
  load: "Load a copy",
  loaded_one: "{{count, number}} item read from the copy",
  loaded_other: "{{count, number}} items read from the copy",
  damaged_one: "{{count, number}} item in the file is damaged, and was left out.",
  damaged_other: "{{count, number}} items in the file are damaged, and were left out.",
  problems: {
    "too-large": "This file is over 256 MB, which is more than can be loaded.",
    "not-json":
      "This file is not whole JSON in UTF-8. It may be cut short, or have been saved again by another program.",
    "unknown-format": "This file is not a copy from Dagbók.",
    "newer-version": "This copy is from a newer version of Dagbók. Update the app and try again.",
  },
  trash: "Trash",
  trashIsEmpty: "The trash is empty.",
  trashHelp: "What you delete stays here for {{days}} days, and is then erased.",
  otherRecord: "Other item",
  daysLeft_one: "{{count, number}} day left",
  daysLeft_other: "{{count, number}} days left",
  restore: "Restore",
  restored: "Restored",
  emptyTrash: "Empty the trash",
  erase: "Erase for good",
  eraseTitle_one: "Erase {{count, number}} item for good?",
  eraseTitle_other: "Erase {{count, number}} items for good?",
  eraseHelp: "This applies to all your devices, and cannot be undone.",
  erased: "Erased",
};

export const kinds = {
  entry: "Entry",
  todoList: "List",
  task: "Task",
  step: "Step",
  project: "Project",
  blocker: "Blocker",
  attachment: "Attachment",
};
