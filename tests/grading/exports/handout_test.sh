#!/usr/bin/env bash
# handout_test.sh COURSE BUILD: the real course's handout holds no answers, and still checks one.
set -euo pipefail
course=$1
export DOJO_BUILD=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
handout="$work/the handout"

fail() { echo "$1" && exit 1; }
student() { DOJO_COURSE=$handout "$DOJO_BUILD/bin/dojo" "$@"; }

DOJO_COURSE=$course "$DOJO_BUILD/bin/dojo-grade" export handout --out "$handout"
[[ ! -e $handout/solutions && -z $(find "$handout/tests/lessons" -name answers.toml) ]] || fail "It holds answers."
diff -r "$course/tests/stubs" "$handout/tests/stubs"
# Only answers may be missing: each header that a check includes is still there.
while IFS= read -r source; do
  while IFS= read -r header; do
    [[ ! -e $course/${source%/*}/$header || -e $handout/${source%/*}/$header ]] || fail "$source lacks $header."
  done < <(sed -n 's/^#include "\(.*\)"/\1/p' "$handout/$source")
done < <(cd "$handout" && find tests/lessons -name '*.[ch]pp')

! student check download || fail "The stub passes."
student verify download
cp "$course/solutions/03_mirrors/download.hpp" "$handout/lessons/03_mirrors"
student check download

DOJO_COURSE=$course "$DOJO_BUILD/bin/dojo-grade" export actions --exercises download --out "$handout"
grep -q 'dojo check download ' "$handout/.github/workflows/feedback.yml"
