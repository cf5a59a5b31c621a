#!/usr/bin/env bash
# new_test.sh COURSE BUILD: what `dojo new` writes is proved by `dojo verify --full`, and is graded.
set -euo pipefail
export DOJO_COURSE=$1 DOJO_BUILD=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$DOJO_BUILD/bin/dojo-grade" new my_scale --in "my lessons" --points 4
"$DOJO_BUILD/bin/dojo" verify --full my_scale --extra "my lessons" --jobs 1 | tee proof.txt
grep -q '^6 passed, 0 failed' proof.txt

mkdir -p class/a
cp "my lessons/solutions/90_own/my_scale.hpp" class/a
printf 'lessons = ["my lessons"]\nexercises = ["my_scale"]\n' >work.toml
"$DOJO_BUILD/bin/dojo-grade" grade class --assignment work.toml --out out --jobs 1 --allow-uncontained
grep -q '"score": 4,' out/results.json
