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

# The same exercise with a copy of its stub and an adapter in two files, which `dojo mark` converts.
cd "my lessons"
solution=solutions/90_own/my_scale.hpp checks=tests/lessons/90_own/my_scale
cp "$solution" ../marked.hpp
sed -i -E '/STUB:|(BEGIN|END) SOLUTION/d; s|/\*maybe_unused\*/ ||' "$solution"
install -D lessons/90_own/my_scale.hpp tests/stubs/90_own/my_scale.hpp
sed -i '1,\|^}  // namespace answer|d; /checks.hpp/a #include "adapter.hpp"' "$checks/checks.cpp"
call='scale_in_place(const dojo::Exec& exec, Kokkos::View<double*, dojo::Exec> values, double factor)'
printf '%s\n' '#pragma once' '#include <dojo/backend.hpp>' \
  'namespace answer {' "void $call;" '}  // namespace answer' >"$checks/adapter.hpp"
printf '%s\n' '#include "adapter.hpp"' '#include <my_scale.hpp>' \
  "void answer::$call {" '  ::scale_in_place<dojo::Exec>(exec, values, factor);' '}' >"$checks/adapter.cpp"
"$DOJO_BUILD/bin/dojo" mark --extra .
cmp "$solution" ../marked.hpp
[[ ! -e tests/stubs && $(cd "$checks" && echo *) == "answers.toml checks.cpp" ]]
"$DOJO_BUILD/bin/dojo" verify my_scale --extra . --backend SimGpu --jobs 1
