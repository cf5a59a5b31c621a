#!/usr/bin/env bash
# compile.sh LOG ... -c SOURCE -o OBJECT: the fake course's compiler, for sources that are shell.
set -euo pipefail
log=$1 source=${*: -3:1} object=${*: -1}
echo "${source##*/}" >>"$log"

# The adapter stands for the answer that it includes.
if [[ $source == adapter.cpp ]]; then
  source=$(sed -n 's/^#include <\(.*\)>/\1/p' adapter.cpp)
fi
name=$(sed -n '1s/^#line 1 "\(.*\)"/\1/p' "$source")
while IFS=: read -r line text; do
  kind=${text%% *}
  echo "${name:-$source}:$((line - 1)):1: ${kind#\#}: ${text#* }"
  [[ $kind == '#warning' ]] || exit 1
done < <(grep -a -n -E '^#(error|warning) ' "$source")
if grep -q '^#hang' "$source"; then sleep 600; fi

# Calls may be written as in C++, so that the mutation run finds them.
sed -e 's/();/;/g' -e 's|{/\* deleted \*/}|:;|' "$source" >"$object"
