#!/usr/bin/env bash
# init.sh COURSE DIR: copies the course to DIR, with every exercise as its untouched stub.
set -euo pipefail
course=$1
shift
# shellcheck source=common/cmake/set_up.sh
. "$course/common/cmake/set_up.sh"

usage="Usage: dojo init DIR. Makes a workspace with the whole course in the new folder DIR."
if [[ ${1:-} == -h || ${1:-} == --help ]]; then echo "$usage" && exit; fi
[[ $# == 1 && -n $1 && $1 != -* ]] || fail "$usage"
target=$1
if [[ -e $target && (! -d $target || -n $(ls -A -- "$target")) ]]; then
  fail "$target exists and is not an empty folder. Nothing was changed."
fi

entries=()
resolved=$(realpath -m -- "$target")
mapfile -t top_files <"$course/common/cmake/package/top_files.txt"
for entry in "${top_files[@]}" README.md common docs lessons solutions tests; do
  [[ ! -e $course/$entry ]] || entries+=("$entry")
  if [[ $resolved/ == "$course/$entry"/* ]]; then
    fail "$target lies in the course's $entry, which is to be copied. Choose a folder outside it."
  fi
done
mkdir -p -- "$target" || fail "Cannot make $target."
tar -cf - -C "$course" "${entries[@]}" | (cd -- "$resolved" && tar -xf - --no-same-owner)
chmod -R u+w -- "$target"
chmod +x -- "$target/dojo"
# With its own copies, a workspace can still reset once its solutions have been taken out.
bash "$course/common/cmake/package/stubs.sh" "$course" "$target/tests/stubs"
cp -R -- "$target/tests/stubs/." "$target/lessons"
printf 'Your workspace is ready. Start with:\n  cd %q && ./dojo\n' "$target"
