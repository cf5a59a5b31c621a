#!/usr/bin/env bash
# The installed `dojo`: makes workspaces, and otherwise runs the one that it is called in.
set -euo pipefail
if [[ ${1:-} == init ]]; then
  exec bash "$(dirname -- "$(readlink -f -- "$0")")/../share/kokkos-dojo/dojo" "$@"
fi

folder=$PWD
until [[ -x $folder/dojo && -f $folder/common/cmake/set_up.sh ]]; do
  if [[ -z $folder && ${1:-} =~ ^(-h|--help)$ ]]; then
    echo "Kokkos Dojo. Make a workspace with: dojo init DIR. Inside it, dojo --help lists the commands."
    exit
  elif [[ -z $folder ]]; then
    echo "dojo: this folder is not in a workspace. Make one with: dojo init DIR" >&2
    exit 2
  fi
  folder=${folder%/*}
done
exec "$folder/dojo" "$@"
