#!/usr/bin/env bash
# link.sh BACKEND checks|program OUTPUT OBJECT...: the fake course's linker.
set -euo pipefail
{
  echo "#!/usr/bin/env bash"
  echo "backend=$1"
  if [[ $2 == checks ]]; then cat "$(dirname "$0")/check_library.sh"; fi
  cat "${@:4}"
  if [[ $2 == checks ]]; then echo 'run_checks "$@"'; fi
} >"$3"
chmod +x "$3"
