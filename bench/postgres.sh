#!/usr/bin/env bash
# Results through one node and two beside a bare libpq loop, with 100,000 players and ten times that.
# Run from the repository's root, after a build with the preset `bench`.
# Usage: bench/postgres.sh [PLAYERS]
set -euo pipefail

players=${1:-100000}
# shellcheck source=bench/server/seeded.sh
source bench/server/seeded.sh

folder=$(mktemp -d /var/tmp/banzuke-postgres.XXXXXX)
trap 'scripts/postgres remove "$folder"; rm -rf "$data/scratch"' EXIT
for scale in 1 10; do
  size=$((scale * players))
  build/bench/seed_database "$seeded/$size.db" "$size"
  url=$(scripts/postgres start "$folder" shared_buffers=4GB max_wal_size=8GB)
  psql -q "$url" -c 'CREATE DATABASE bare'
  bare=${url/postgres\?/bare?}
  build/banzuke restore "$seeded/$size.db" --db "$bare"
  psql -q "$bare" -c 'VACUUM ANALYZE'
  psql -q "$url" -c 'CREATE DATABASE one TEMPLATE bare STRATEGY file_copy' \
    -c 'CREATE DATABASE two TEMPLATE bare STRATEGY file_copy'
  build/bench/postgres_bench build/banzuke "$data/scratch" \
    "$bare" "${url/postgres\?/one?}" "${url/postgres\?/two?}" "$size"
  scripts/postgres remove "$folder"
  [[ ! -v BENCH_USUAL_ONLY ]] || break
done
