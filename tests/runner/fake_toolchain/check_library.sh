# shellcheck shell=bash
# The fake course's check library, which speaks the protocol of the real one.
read -r token <&3
read -r seed <&3
export seed
names=() bodies=()

send() {
  local IFS=$'\t'
  printf '%s\n' "$token"$'\t'"$*" >&4
}

# check NAME COMMAND: passes if the command succeeds, and is skipped if it gives 77.
check() { names+=("$1") bodies+=("$2"); }

# fault KIND FILE LINE: what SimGpu does on finding a mistake.
fault() {
  send fault "$name" "$1" "$2" "$3" "a simulated $1 fault"
  exit 1
}

run_checks() {
  local skip=${1:---skip=0} index status=0
  for name in "${names[@]}"; do send plan "$name"; done
  for ((index = ${skip#*=}; index < ${#names[@]}; ++index)); do
    name=${names[index]}
    send start "$name"
    eval "${bodies[index]}"
    case $? in
      0) send "done" "$name" passed ;;
      77) send "done" "$name" skipped ;;
      *) send fail "$name" "the result is wrong" && send "done" "$name" failed && status=1 ;;
    esac
  done
  send end
  exit "$status"
}
