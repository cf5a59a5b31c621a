# shellcheck shell=bash
# What the set-up tests share: a scratch folder with a space in its name, and two assertions.
set -euo pipefail

work=$(mktemp -d "${TMPDIR:-/tmp}/dojo setup.XXXXXX")
trap 'rm -rf "$work"' EXIT

# expect STATUS TEXT COMMAND...: the command ends with STATUS, and prints TEXT however it is wrapped.
expect() {
  local wanted=$1 text=$2 status=0 output
  shift 2
  output=$("$@" 2>&1) || status=$?
  if [[ $status != "$wanted" || $(tr -s ' \n' ' ' <<<"$output") != *"$text"* ]]; then
    printf 'FAILED: %s\nwanted status %s and "%s", got status %s and:\n%s\n' \
      "$*" "$wanted" "$text" "$status" "$output"
    exit 1
  fi
}

# kill_at FILE COMMAND...: starts the command, and kills it and its children once FILE exists.
kill_at() {
  local file=$1 tries leader
  shift
  set -m
  "$@" >/dev/null 2>&1 &
  leader=$!
  set +m
  for ((tries = 0; tries < 3000; ++tries)); do
    [[ ! -e $file ]] || break
    sleep 0.1
  done
  kill -KILL -- "-$leader"
  wait "$leader" 2>/dev/null || true
}
