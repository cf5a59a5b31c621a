#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Everything but the student's own file is compiled
# here, and the reference solutions have to earn full marks.
set -euo pipefail
umask 022

root=${AUTOGRADER_DIR:-/autograder}
source=$root/source

if ! command -v "${CXX:-g++}" >/dev/null || ! command -v cmake >/dev/null || ! command -v make >/dev/null ||
  [[ ! -e /usr/include/archive.h || ! -e /usr/include/gtest/gtest.h ]]; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  # Whatever is missing or too old after this, the course's own set-up obtains.
  apt-get install -y --no-install-recommends ca-certificates cmake g++ make libarchive-dev \
    libcli11-dev libgmock-dev libgtest-dev nlohmann-json3-dev
fi

# Students' code runs as another user, who must reach the toolchain, and so not through root's home.
cmake -S "$source/course" -B "$source/build" -DDOJO_BUILD_TESTS=OFF -DDOJO_ANSWERS=none \
  -DCMAKE_UNITY_BUILD=ON -DDOJO_DOWNLOADS="$source/downloads"
cmake --build "$source/build" --target dojo_toolchain dojo-grade --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-2}"
chmod a+x "$root" "$source" "$source/course"
chmod -R a+rX "$source/course/common"
mkdir -p "$source/course/lessons" "$source/cache"

# Grading the solutions leaves the compiled checks in the cache.
proof=$source/proof.json
DOJO_TIME_LIMIT=36000 bash "$source/run_autograder" "$source/reference" "$proof"
if grep -q '"status": "failed"' "$proof"; then
  cat "$proof"
  echo "setup.sh: the reference solutions do not earn full marks here; the cause is above." >&2
  exit 1
fi
rm -r "$proof" "$source/reference"
echo "setup.sh: the reference solutions earn full marks."
