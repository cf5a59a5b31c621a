#!/usr/bin/env bash
# guide_test.sh COURSE BUILD: runs the `sh` blocks of the instructor's guide as they are written,
# and compares each `csv` block with the file that it claims to show.
set -euo pipefail
course=$1
export DOJO_COURSE=$course DOJO_BUILD=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/a checkout"
cd "$work/a checkout"

# What the launcher does once everything is built, in a checkout that the commands may write to.
ln -s "$course/docs" docs
# shellcheck disable=SC2016
printf '%s\n' '#!/bin/sh' 'exec "$DOJO_BUILD/bin/dojo-grade" "$@"' >dojo
chmod +x dojo

# A `csv` block shows the file that the line before it names last, between backquotes.
awk '
  /^```$/ { if (kind == "csv") print "END_OF_BLOCK"; kind = ""; next }
  /^```/ { kind = substr($0, 4); if (kind == "csv") print "diff - " file " <<\"END_OF_BLOCK\""; next }
  kind == "sh" || kind == "csv" { print }
  kind == "" && (count = split($0, parts, "`")) > 2 { file = parts[count - 1] }
' "$course/docs/instructors.md" >../guide.sh

grep -q -- '--gradebook' ../guide.sh
grep -q '^diff - .*gradebook.csv' ../guide.sh
bash -eux -o pipefail ../guide.sh
