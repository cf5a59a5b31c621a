#!/usr/bin/env bash
# split_cases.sh FOLDER [GROUP]: writes each case to FOLDER/NAME.cpp, and prints its name, its
# expectation and a checksum of its code.
#
# A case starts at "=== NAME EXPECTATION". A line "kernel: CODE" stands for a function that launches CODE.
set -euo pipefail
mkdir -p "$1"
# shellcheck disable=SC2086  # Without a group, the star is to match.
awk -v folder="$1" '
  /^===/ {
    close(file)
    file = folder "/" $2 ".cpp"
    cases = cases $2 " " $3 "\n"
    print "#include <Kokkos_Core.hpp>\nusing View = Kokkos::View<double*>;" >file
    next
  }
  /^kernel: / { $0 = "void run(View v) { Kokkos::parallel_for(9, KOKKOS_LAMBDA(int i) { " substr($0, 9) " }); }" }
  NF { print >file }
  END { close(file); printf "%s", cases }
' "$(dirname "$0")"/cases/${2:-*}.txt | while read -r name expectation; do
  checksum=$(cksum <"$1/$name.cpp")
  echo "$name $expectation ${checksum%% *}"
done
