#!/usr/bin/env bash
# Each folder of common/ includes only those that stand below it in docs/architecture.md's picture.
# shellcheck source=tests/setup/common.sh
. "$(dirname "$0")/common.sh"

cat >"$work/layers.awk" <<'AWK'
function folder_of(path) {
  while (path != "" && !(path in rank)) sub(/[^\/]+\/?$/, "", path)
  return path
}
function complain(text) { print FILENAME ": " text; failed = 1 }

# The picture: a folder's parent is the last one that is indented less.
NR == FNR {
  if (/^```/) in_picture = 0
  if (in_picture) {
    depth = (match($0, /[^ ]/) - 1) / 2
    path[depth] = path[depth - 1] $1
    rank[path[depth]] = FNR
    is_divided[path[depth - 1]] = 1
  }
  if ($0 == "common/") in_picture = 1
  next
}

FNR == 1 {
  own = folder_of(FILENAME)
  if (own in is_divided) complain("its folder is not in the picture")
}

# The example that `dojo new` writes is text.
/^#include/ && FILENAME != "grading/scaffold/example.cpp" {
  name = substr($2, 2, length($2) - 2)
  if (own ~ /^(runner|grading)\// && name ~ /^(Kokkos|dojo\/|checks\/|source_check\/|sim_gpu\/)/)
    complain("includes " name ", which needs Kokkos or Clang")
  if (name ~ /^dojo\//) name = name ~ /^dojo\/sim/ ? "sim_gpu/include/" : "checks/"
  used = folder_of(name)
  if (used == "" && own ~ /^sim_gpu\/src\//) used = folder_of("sim_gpu/src/" name)
  if (used != "" && !(used in is_divided) && rank[used] < rank[own])
    complain("includes from " used ", which stands above it")
}

END { exit failed }
AWK

picture=$1/docs/architecture.md
check() (
  cd "$1"
  find . -name '*.[ch]pp' -printf '%P\0' | xargs -0 awk -f "$work/layers.awk" "$picture" || exit 1
)
expect 0 "" check "$1/common"

# planted FILE HEADER: checks a tree whose one file includes that header.
planted() {
  rm -rf "$work/planted"
  mkdir -p "$work/planted/${1%/*}"
  echo "#include $2" >"$work/planted/$1"
  check "$work/planted"
}
expect 1 "from runner/student/" planted runner/terminal/a.hpp '"runner/student/progress.hpp"'
expect 1 "from grading/support/" planted runner/cli/a.cpp '"grading/support/csv.hpp"'
expect 1 "from sim_gpu/src/detection/" planted sim_gpu/src/memory/a.cpp '"detection/slots.hpp"'
expect 1 "from checks/" planted sim_gpu/include/a.hpp '<dojo/checks.hpp>'
expect 1 "needs Kokkos" planted runner/judge/a.cpp '<Kokkos_Core.hpp>'
expect 1 "not in the picture" planted runner/new/a.cpp '<string>'
