#!/usr/bin/env bash
# record_command.sh FILE COMMAND...: runs a compile or link command, and writes it to FILE as a JSON
# array that serves for other sources too.
set -euo pipefail
file=$1
shift
command=("$@")

kept=()
linking=true
[[ " $* " != *" -c "* ]] || linking=false
while (($#)); do
  case $1 in
    -o) shift && if $linking; then kept+=(-o '{output}'); fi ;;
    -c | -MT | -MF) shift ;;
    -MD | -Werror | -Wl,--dependency-file=*) ;;
    *.o) [[ " ${kept[*]} " == *" {objects} "* ]] || kept+=('{objects}') ;;
    *.a | *.so | *.so.*) if [[ $1 != [-/]* ]]; then kept+=("$PWD/$1"); else kept+=("$1"); fi ;;
    *) kept+=("$1") ;;
  esac
  shift
done

json=
for argument in "${kept[@]}"; do
  argument=${argument//\\/\\\\}
  json+="${json:+, }\"${argument//\"/\\\"}\""
done
"${command[@]}"
printf '[%s]' "$json" >"$file"
