#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a PostgreSQL of its own. Debian's pg_virtualenv
# makes the cluster on a free port, and removes it however the command ends.
set -euo pipefail

exec pg_virtualenv -t -i '--encoding=UTF8 --locale=C.UTF-8' bash -c '
  export TEST_DATABASE_URL="postgres://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/$PGDATABASE"
  unset PGHOST PGPORT PGUSER PGPASSWORD PGDATABASE
  exec "$@"
' with-postgres "$@"
