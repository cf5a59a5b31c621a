#!/usr/bin/env bash
# site_test.sh COURSE DOJO_SITE DOJO: builds the site, with and without solutions, and uses it in Chromium.
# shellcheck source=tests/setup/common.sh
. "$(dirname "$0")/../setup/common.sh"
course=$1 program=$2 dojo=$3

# `dojo docs` asks for the solutions only when its user does. Its CMake here only echoes.
echo "CMAKE_COMMAND:INTERNAL=$(type -P echo)" >"$work/CMakeCache.txt"
expect 0 -DSOLUTIONS=OFF env "DOJO_COURSE=$course" "DOJO_BUILD=$work" "$dojo" docs
expect 0 -DSOLUTIONS=ON env "DOJO_COURSE=$course" "DOJO_BUILD=$work" "$dojo" docs --solutions

# The second build comes last, to show that it leaves the default site alone.
for option in -DUSUAL=ON -DSOLUTIONS=ON; do
  expect 0 "The site is" cmake "-DDOJO_SITE=$program" "-DOUT=$work" "$option" -P "$course/docs/site/BuildSite.cmake"
done

# An instructor's copy of the course, with a lesson and a page of their own.
own=$work/own
mkdir -p "$own"/{lessons,solutions,tests/stubs}/90_own
cp -R "$course"/{README.md,docs} "$own"
printf '\xef\xbb\xbf# Our <lab>\r\n\r\n### scale\r\n\r\nScale a View<double>.\r\n' >"$own/lessons/90_own/README.md"
echo '{"schema": 1, "title": "Our lab", "exercises": [{"name": "scale", "title": "Scale", "points": 1,
  "hints": ["<script>one</script>", "two", "three"]}]}' >"$own/lessons/90_own/lesson.json"
echo '// to do' >"$own/tests/stubs/90_own/scale.hpp"
echo '// scale_by_two' | tee "$own"/{solutions/90_own/scale.hpp,lessons/90_own/{scale.hpp,attempt.cpp}} >/dev/null
echo '# Office hours' >"$own/docs/office.md"
build_own() { "$program" "$own" "$work/doxygen" "$own/site" without-solutions; }

expect 0 "" build_own
expect 1 "" grep -r "scale_by_two" "$own/site"
expect 0 "Office hours" cat "$own/site/manual.html"
expect 0 "Our &lt;lab&gt;" cat "$own/site/lessons.html"
expect 0 "Scale a View&lt;double&gt;." cat "$own/site/exercise_scale.html"
expect 0 "&lt;script&gt;one" cat "$own/site/exercise_scale.html"
mv "$own/docs/office.md" "$own/docs/search.md"
expect 2 "Rename docs/search.md" build_own
rm "$own/tests/stubs/90_own/scale.hpp"
expect 2 "is the same as the solution" build_own

cp -R "$course/tests/docs/site" "$work/tests"
cd "$work/tests"
expect 0 "" npm ci --prefer-offline --no-audit --no-fund
bash "$course/common/cmake/package/stubs.sh" "$course" "$work/stubs"
CHROMIUM=$(command -v chromium) COURSE=$course SITE=$work/html STUBS=$work/stubs node all.js
