#!/usr/bin/env bash
# `banzuke rate` beside libcsv alone, on a million matches (or the number given) and ten times that.
# Then a million rows as people save them, beside the clean file and beside a tenth as many.
# Run from the repository's root, after a build with the preset `bench`. Needs 700 MB in TMPDIR.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
build/bench/history_bench build/banzuke "$folder" "$@"
echo
build/bench/history_forms_bench build/banzuke "$folder"
