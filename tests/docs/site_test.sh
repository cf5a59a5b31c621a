#!/usr/bin/env bash
# site_test.sh COURSE STAGER: builds the site, with and without solutions, and tours it in Chromium.
# shellcheck source=tests/setup/common.sh
. "$(dirname "$0")/../setup/common.sh"
course=$1 stager=$2

build_site() {
  expect 0 "The site is" cmake "-DSTAGER=$stager" "-DOUT=$work" "-DSOLUTIONS=$1" -P "$course/docs/site/BuildSite.cmake"
}

tour() {
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync "--user-data-dir=$work/profile" "--window-size=1300,900"
    --allow-file-access-from-files --virtual-time-budget=300000)
  ((EUID != 0)) || flags+=(--no-sandbox)
  cp "$course/tests/docs/tour.html" "$work/html"
  chromium "${flags[@]}" --dump-dom "file://$work/html/tour.html" 2>/dev/null | sed -n '/<pre id="verdict">/,/<\/pre>/p'
}

a_solutions_comment="On a GPU this allocates and copies"
build_site ON
expect 0 "the tour passed" tour
expect 0 "" grep -rq "$a_solutions_comment" "$work/html"

build_site OFF
expect 0 "the tour passed" tour
expect 1 "" grep -rqE "$a_solutions_comment|solution_[a-z]+\.html" "$work/html"
