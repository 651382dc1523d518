#!/usr/bin/env bash
# Two servers on one PostgreSQL and one bucket, both of which the caller provides.
set -euo pipefail

TEST_TWIN=1 vitest run tests/sync/ src/server/{sync,reminders}/ src/server/billing/{webhooks,subscription}.test
TEST_CLUSTER=1 vitest run --project cluster
