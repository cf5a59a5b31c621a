#!/usr/bin/env bash
# Writes nvcc_record.tsv: what nvcc says of each case. It needs nvcc, and neither a GPU nor Kokkos.
#
#   record_nvcc.sh [--changed] [FLAG...]
#
# --changed keeps the lines of unchanged cases. The FLAGs replace the stand-in for Kokkos, as in
# `-I PREFIX/include -arch=sm_90` for a Kokkos that was built with CUDA.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
record=$here/nvcc_record.tsv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
touch "$work/kept"
if [[ ${1:-} == --changed ]]; then cp "$record" "$work/kept" && shift; fi
(($#)) || set -- -I "$here/nvcc"

# Warnings from 20000 on are about CUDA's own rules, and the others ordinary C++. After such a warning
# nvcc may build a kernel that lacks the code: each case's kernel stores something, unless it "drops".
ask_nvcc() {
  local source=$1 log=$work/log outcome=accepts
  shift
  rm -rf "$work/keep" && mkdir "$work/keep"
  LC_ALL=C nvcc -std=c++20 -extended-lambda -x cu "$@" -c "$source" -o "$work/case.o" \
    --keep --keep-dir "$work/keep" >"$log" 2>&1 || outcome=refuses
  if [[ $outcome == accepts ]] && grep -qE 'arning #20[0-9]{3}-D' "$log"; then
    outcome=warns
    if grep -q '\.entry' "$work"/keep/*.ptx && ! grep -qE '^\s*st\.(global\.)?[fub]64' "$work"/keep/*.ptx; then outcome=drops; fi
  fi
  printf '%s\t' "$outcome"
  sed -nE -e "s|$work/||g" -e 's/^.*([eE]rror( #[0-9]+(-D)?)?|fatal +|arning #20[0-9]{3}-D) ?: //p' "$log" |
    awk '!seen[$0]++ && ++count <= 3 { printf "%s%s", (count > 1 ? " | " : ""), substr($0, 1, 330) } END { print "" }'
}

{
  echo "# $(nvcc --version | grep -o 'release.*'), -std=c++20 -extended-lambda. Columns: case, checksum, outcome, words."
  bash "$here/split_cases.sh" "$work" >"$work/list"
  while read -r name _ checksum; do
    key=$name$'\t'$checksum$'\t'
    grep -m 1 "^$key" "$work/kept" || echo "$key$(ask_nvcc "$work/$name.cpp" "$@")"
  done <"$work/list"
} >"$work/record"
cp "$work/record" "$record"
