#!/usr/bin/env bash
# What the collusion scan finds in invented ladders, and its time at 1M matches beside 100,000.
# Its thresholds were chosen on seeds 1 to 20, so measure on others.
# Needs the `bench` preset built. Usage: bench/collusion.sh [FIRST_SEED LAST_SEED]
set -euo pipefail

program=$(dirname "${BASH_SOURCE[0]}")/../build/bench/collusion_bench
"$program" found "${1:-1001}" "${2:-1050}"
"$program" speed
