#!/usr/bin/env bash
# guard_link.sh LINK_COMMAND...: links, and refuses a program that joins SimGpu with code that was
# compiled against plain Kokkos. A View<double*> has the same name in both, and lies in other memory.
set -euo pipefail

traced=$("$@" -Wl,--trace)
[[ $traced == *libdojo_sim_gpu_runtime.a* ]] || exit 0

# Linkers write an archive's member as archive(member) or (archive)member, and some add (path) to -lname.
inputs=$(sed -E 's/^-l[^ ]+ \((.*)\)$/\1/; s/^\((.*)\)[^/]*$/\1/; s/\([^/]*\)$//' <<<"$traced" | sort -u)
while IFS= read -r input; do
  case ${input##*/} in
    *kokkoscore.* | *kokkoscontainers.* | *kokkosalgorithms.* | *kokkossimd.*) continue ;;
  esac
  grep -qsaF _ZN6Kokkos "$input" || continue
  ! grep -qaF "compiled for dojo::SimGpu" "$input" || continue

  while (($# > 1)) && [[ $1 != -o ]]; do shift; done
  rm -f -- "${2:-}"
  echo "error: SimGpu cannot share a program with $input, which was compiled against plain Kokkos." \
    "Its Views and kernels are the host's where yours are the device's, under the same names." \
    "Compile it for SimGpu too, as docs/own_code.md shows under \"Libraries\"." >&2
  exit 1
done <<<"$inputs"
