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
# The project's own tests like to hand in this exercise.
copies=$(grep -rl 'std::vector<double> download(' "$handout" | grep -v '/03_mirrors/' || true)
[[ -z $copies ]] || fail "These hold an answer to download: $copies"
# The programs' sources and the manual are whole.
diff -r "$course/common" "$handout/common"
diff -r --exclude=samples "$course/docs" "$handout/docs"
diff -r --exclude='*.hpp' "$course/lessons" "$handout/lessons"
# The program and the script read the solutions' marks alike.
bash "$course/common/cmake/package/stubs.sh" "$course" "$work/stubs"
diff -r "$work/stubs" "$handout/tests/stubs"
! grep -rE 'STUB:|BEGIN SOLUTION|/\*maybe_unused' "$handout"/{lessons,tests/stubs} || fail "It holds marks."
# Only answers may be missing: each source of a check is still there, with what it includes.
while IFS= read -r source; do
  [[ -e $handout/$source ]] || fail "$source is missing."
  while IFS= read -r header; do
    [[ ! -e $course/${source%/*}/$header || -e $handout/${source%/*}/$header ]] || fail "$source lacks $header."
  done < <(sed -n 's/^#include "\(.*\)"/\1/p' "$handout/$source")
done < <(cd "$course" && find tests/lessons -name adapter.hpp -o -name adapter.cpp -o -name checks.cpp -o -name 'bench*.cpp')
# No page may link to what was left out.
while IFS=: read -r page target; do
  [[ -e $handout/$(dirname "$page")/${target:2} ]] || fail "$page links to ${target:2}, which a handout lacks."
done < <(cd "$handout" && grep -rEo --include='*.md' '\]\([^):#]*(solutions|samples|tests)/[^):#]*' .)
# Nor may it quote that, since `./dojo test` compares each excerpt with its file.
while IFS=: read -r page source; do
  [[ -e $handout/$(dirname "$page")/${source:5} ]] || fail "$page quotes ${source:5}, which a handout lacks."
done < <(cd "$handout" && grep -rEo --include='*.md' '^<!-- [^ ]+\.[ch]pp' .)

! student check download || fail "The stub passes."
student verify download
cp "$course/solutions/03_mirrors/download.hpp" "$handout/lessons/03_mirrors"
student check download
student reset download
cmp {"$work/stubs","$handout/lessons"}/03_mirrors/download.hpp

DOJO_COURSE=$course "$DOJO_BUILD/bin/dojo-grade" export actions --exercises download --out "$handout"
grep -q 'dojo check download ' "$handout/.github/workflows/feedback.yml"
