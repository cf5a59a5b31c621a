#!/usr/bin/env bash
# lesson_units.sh FOLDER: writes one unit per lesson that includes its solutions, adapters and checks,
# and one for all stubs and examples. Parsing Kokkos is most of a linter's work, and this does it 12
# times in place of 200.
set -euo pipefail
out=$1
mkdir -p "$out"

# Library headers come first, so that including them again inside a namespace does nothing.
library_includes() {
  echo '#include <dojo/checks.hpp>'
  cat "$@" | grep -E '^#include <(Kokkos_.*|dojo/.*|[a-z_/]*(\.h)?)>' | grep -vE 'cuda|hip|cublas' | sort -u
}
wrapped() {
  echo "namespace unit_$((++count)) {"
  printf '#include "%s"\n' "$@"
  echo "}"
}
count=0

shopt -s nullglob
for folder in "$PWD"/solutions/*; do
  checks=$PWD/tests/lessons/${folder##*/}
  shared=("$checks"/*.hpp)
  {
    library_includes "$folder"/*.hpp "${shared[@]}" "$checks"/*/{adapter.?pp,checks.cpp,*.hpp}
    for header in "${shared[@]}"; do echo "#include \"$header\""; done
    for solution in "$folder"/*.hpp; do
      exercise=$checks/$(basename "$solution" .hpp)
      echo "#include \"$solution\""
      wrapped "$exercise/adapter.cpp" "$exercise/checks.cpp"
    done
  } >"$out/${folder##*/}.cpp"
done

alone=("$PWD"/lessons/*/*.?pp "$PWD"/docs/*.cpp)
{
  library_includes "${alone[@]}"
  for file in "${alone[@]}"; do wrapped "$file"; done
} >"$out/stubs_and_examples.cpp"
