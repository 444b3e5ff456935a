#!/usr/bin/env bash
# `banzuke tune` beside five passes of ts-trueskill over the same duels. They are invented, or those
# of data/football.csv in the folder that BANZUKE_REFERENCE names. Needs the program built.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

install_node_modules "$root/bench/peers"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
node "$root/bench/peers/tune.js" "$root/build/banzuke" "$folder"
