#!/usr/bin/env bash
# site_test.sh COURSE DOJO_SITE: builds the site, with and without solutions, and uses it in Chromium.
# shellcheck source=tests/setup/common.sh
. "$(dirname "$0")/../setup/common.sh"
course=$1 program=$2

# The second build comes last, to show that it leaves the default site alone.
for option in -DUSUAL=ON -DSOLUTIONS=ON; do
  expect 0 "The site is" cmake "-DDOJO_SITE=$program" "-DOUT=$work" "$option" -P "$course/docs/site/BuildSite.cmake"
done

cp -R "$course/tests/docs/site" "$work/tests"
cd "$work/tests"
expect 0 "" npm ci --prefer-offline --no-audit --no-fund
CHROMIUM=$(command -v chromium) COURSE=$course SITE=$work/html node all.js
