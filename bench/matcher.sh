#!/usr/bin/env bash
# A pass of the matcher beside std::sort, one with wishes beside one without, and the players that
# it seats beside the exact optimum.
# Needs the `bench` preset built. Usage: bench/matcher.sh [SEED]
set -euo pipefail

"$(dirname "${BASH_SOURCE[0]}")/../build/bench/matcher_bench" "$@"
