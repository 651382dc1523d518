#!/bin/sh
# Keeps a backup of each of the last 14 days in the folder that is named. A day begins at 03:00
# UTC. One that fails is tried again each hour, and old ones go only after a new one is whole.
set -u
folder=$1

while :; do
  file=$folder/dagbok-$(date -u -d '3 hours ago' +%F).jsonl.gz
  if [ ! -e "$file" ]; then
    if dagbok backup "$file"; then
      ls -r "$folder"/dagbok-*.jsonl.gz | tail -n +15 | xargs -r rm --
    else
      rm -f -- "$file"
    fi
  fi
  sleep $((3600 - $(date +%s) % 3600))
done
