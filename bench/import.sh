#!/usr/bin/env bash
# `import` beside the same results over HTTP, with 100,000 matches and ten times that.
# Run from the repository's root, after a build with the preset `bench`.
# Usage: bench/import.sh [MATCHES [ROUNDS]]
set -euo pipefail

matches=${1:-100000}
scratch=$(mktemp -d build/bench/import.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
for scale in 1 10; do
  build/bench/import_bench build/banzuke "$scratch" $((scale * matches)) "${2:-3}"
  [[ ! -v BENCH_USUAL_ONLY ]] || break
done
