#!/usr/bin/env bash
# A void beside recording the matches after it, and a void of the first of a million during play.
# Then both at ten times the size.
# Run from the repository's root, after a build with the preset `bench`.
set -euo pipefail

# shellcheck source=bench/server/seeded.sh
source bench/server/seeded.sh

scratch=$data/scratch
trap 'rm -rf "$scratch"' EXIT
for scale in 1 10; do
  build/bench/corrections_bench build/banzuke "$scratch" $((scale * 10000))
  size=$((scale * 1000000))
  build/bench/corrections_bench build/banzuke "$scratch" "$size" "$seeded/league-$size.db"
  [[ ! -v BENCH_USUAL_ONLY ]] || break
done
