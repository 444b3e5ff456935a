#!/usr/bin/env bash
# Results under daifugo-plus beside daifugo, and the end of a season of a million players during
# play. Then both at ten times the size.
# Run from the repository's root, after a build with the preset `bench`.
set -euo pipefail

# shellcheck source=bench/server/seeded.sh
source bench/server/seeded.sh

scratch=$data/scratch
trap 'rm -rf "$scratch"' EXIT
for scale in 1 10; do
  rm -rf "$scratch"
  build/bench/seasons_bench build/banzuke "$scratch/results" $((scale * 10000))
  size=$((scale * 1000000))
  build/bench/seasons_bench build/banzuke "$scratch/season" "$size" "$seeded/$size.db"
  [[ ! -v BENCH_USUAL_ONLY ]] || break
done
