#!/usr/bin/env bash
# How long other writes wait while Swiss rounds start, with 1,000 entrants and ten times that.
# Run from the repository's root, after a build with the preset `bench`.
set -euo pipefail

scratch=$(mktemp -d build/bench/round.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
build/bench/round_bench build/banzuke "$scratch/usual" 1000
[[ -v BENCH_USUAL_ONLY ]] || build/bench/round_bench build/banzuke "$scratch/large" 10000
