#!/usr/bin/env bash
# gradescope_trial.sh ZIP SUBMISSION: runs a zip from `dojo export gradescope` as Gradescope would, in
# /autograder and without namespaces, and measures run_autograder. It fails above 768 MB or 4 CPU-minutes.
#
# Run it as root, on a machine that you can spare: setup.sh may install packages. CXX and PATH choose the
# compiler and CMake. It needs GNU time, jq and unzip.
# With KEEP=1 the folder stays, and the next trial skips set-up.
set -euo pipefail
zip=$(realpath "$1") submission=$(realpath "$2")
root=/autograder
((EUID == 0)) || { echo "Gradescope runs the scripts as root, and so does this." && exit 2; }
[[ ! -e $root || -e $root/.trial ]] || { echo "$root exists, and is not this script's." && exit 2; }
mkdir -p "$root/source"
touch "$root/.trial"
[[ -n ${KEEP:-} ]] || trap 'rm -rf "$root"' EXIT

# In a container that allows no namespaces, bwrap is either missing or fails like this.
mkdir -p "$root/no_namespaces"
ln -sf /bin/false "$root/no_namespaces/bwrap"
export PATH=$root/no_namespaces:$PATH

"${CXX:-g++}" --version | sed -n 1p
cmake --version | sed -n 1p
if [[ ! -e $root/.set_up ]]; then
  unzip -oq "$zip" -d "$root/source"
  cp "$root/source/run_autograder" "$root"
  time (cd "$root/source" && ./setup.sh)
  touch "$root/.set_up"
fi

rm -rf "$root/submission" "$root/results"
mkdir "$root/results"
cp -R "$submission" "$root/submission"

# The resident memory of a process and all its descendants, in kB.
tree_memory() {
  ps -e -o pid=,ppid=,rss= | awk -v top="$1" '
    { parent[$1] = $2; size[$1] = $3 }
    END { for (p in size) for (q = p; q > 1; q = parent[q]) if (q == top) { sum += size[p]; break }
          print sum + 0 }'
}

(cd "$root" && /usr/bin/time -o usage -f '%U %S %M' ./run_autograder >log 2>&1) &
run=$! peak=0
while kill -0 "$run" 2>/dev/null; do
  now=$(tree_memory "$run")
  ((now < peak)) || peak=$now
  sleep 0.05
done
wait "$run"

cat "$root/log"
jq -r '(.tests[] | "\(.name): \(.status), \(.score) of \(.max_score)"), "score: \(.score)"' "$root/results/results.json"
read -r cpu largest_process < <(awk '{ printf "%d %d\n", $1 + $2 + 0.5, $3 }' "$root/usage")
# Looking now and then can miss the top, but the kernel knows that of the largest process.
((largest_process < peak)) || peak=$largest_process
echo "run_autograder: $((peak / 1024)) MB at its peak, $cpu CPU-seconds"
((peak <= 768 * 1024 && cpu <= 240))
