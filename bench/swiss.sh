#!/usr/bin/env bash
# A Swiss round's draw, beside that of tournament-pairings.
# Needs the `bench` preset built. Usage: bench/swiss.sh
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

install_node_modules "$root/bench/peers"
node "$root/bench/peers/swiss.js" "$root/build/bench/swiss_bench"
