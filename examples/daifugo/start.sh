#!/usr/bin/env bash
# Runs the programs named by BANZUKE_BINARY and DAIFUGO_HOST until it is stopped, or the host ends.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

usage="Usage: examples/daifugo/run [OPTION VALUE]...

  --address IP      127.0.0.1   This machine's address on your network lets phones join
  --port N          7481        The game's. Banzuke takes the next one
  --data DIR        examples/daifugo/data
  --ladder FILE     ladders/daifugo-plus.toml
  --bots VERSION    v1 or v2, in place of the ladder's own
  --turn-ms N, --absent-ms N, --bot-ms N, --interval-ms N, --token-s N, --session-s N
                    The host's times: see docs/daifugo.md"

fail() {
  echo "daifugo: $1" >&2
  exit 2
}

address=127.0.0.1 port=7481 data=$here/data ladder=$here/../../ladders/daifugo-plus.toml times=()
while (($# > 0)); do
  case $1 in
    --help) echo "$usage" && exit ;;
    --address) address=${2-} ;;
    --port) port=${2-} ;;
    --data) data=${2-} ;;
    --ladder) ladder=${2-} ;;
    --bots) export BANZUKE_BOT_VERSION=${2-} ;;
    --*-ms | --*-s) times+=("$1" "${2-}") ;;
    *) fail "$1 is not an option; see --help" ;;
  esac
  [[ -n ${2-} ]] || fail "$1 needs a value"
  shift 2
done
[[ $port =~ ^[1-9][0-9]{0,4}$ && $port -lt 65535 ]] || fail "--port must be from 1 to 65534"
[[ $address =~ ^[1-9][0-9.]+$ ]] || fail "--address must be one of this machine's, as 192.168.1.20"
[[ ${BANZUKE_BOT_VERSION:-v1} == v[12] ]] || fail "--bots must be v1 or v2"
[[ -f $ladder ]] || fail "--ladder: there is no file $ladder"

game=$address:$port
ranks=$address:$((port + 1))
origins=(--cors-origin "http://$game")
[[ $address != 127.0.0.1 ]] || origins+=(--cors-origin "http://localhost:$port")
BANZUKE_HOST_KEY=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
export BANZUKE_HOST_KEY

# Banzuke applies every file in a folder, and takes a ladder's id from the file's name.
id=$(basename "$ladder" .toml)
mkdir -p "$data/ladders/$id"
cp "$ladder" "$data/ladders/$id/$id.toml"

declare -A running=() # process ids, by name
# shellcheck disable=SC2317 # the trap calls it
stop() {
  for program in ${running[host]-} ${running[banzuke]-}; do
    kill "$program" 2>/dev/null || true
    wait "$program" 2>/dev/null || true
  done
}
trap stop EXIT
trap 'exit 0' INT TERM HUP

is_running() { [[ -v running[$1] ]] && kill -0 "${running[$1]}" 2>/dev/null; }

# launch NAME PROGRAM ARGUMENT...: returns once it says that it is listening, and fails if it ends
# first. Its log goes on to ours.
launch() {
  local name=$1 log line greeting=
  shift
  exec {log}< <(exec "$@" 2>&1 </dev/null)
  running[$name]=$!
  while IFS= read -r -u "$log" line; do
    greeting+=$line$'\n'
    [[ $line == *"listening on"* ]] || continue
    grep -Ev '^( |$)|:$' <<<"$greeting" >&2 # without Banzuke's lessons in curl
    cat <&"$log" >&2 &
    exec {log}<&-
    return 0
  done
  exec {log}<&-
  unset "running[$name]"
  printf %s "$greeting" >&2
  return 1
}

launch_banzuke() {
  launch banzuke "$BANZUKE_BINARY" serve --listen "$ranks" --data "$data/banzuke" \
    --ladders "$data/ladders/$id" --issuer daifugo-members --issuer-audience daifugo \
    --issuer-keys "$data/members/jwks.json" "${origins[@]}"
}

# The host goes first, as it writes the issuer's public key.
launch host "$DAIFUGO_HOST" --listen "$game" --banzuke "http://$ranks" --data "$data/members" \
  --ladder "$id" "${times[@]}"
launch_banzuke
printf '\nPlay Daifugo at http://%s\nCtrl-C stops it.\n\n' "$game" >&2

# The tables play on while Banzuke is down. Each try to start it that fails doubles the pause.
pause=1 waited=0
while sleep 1 && is_running host; do
  if is_running banzuke || ((++waited < pause)); then continue; fi
  echo "daifugo: Banzuke has ended, and is being started again" >&2
  waited=0
  if launch_banzuke; then pause=1; else pause=$((pause < 16 ? pause * 2 : 30)); fi
done
echo "daifugo: the host has ended, so Banzuke is stopped" >&2
exit 1
