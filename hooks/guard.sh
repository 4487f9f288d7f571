# The guard's hook. Sends the call to the session's guard server; without a complete reply, runs the one-shot guard.
# src/hooks/guard-server.ts describes the protocol. Every process started here would delay every tool call.
mithra_root=${0%/*}/..
. "$mithra_root/hooks/environment.sh"
export CLAUDE_PID="${CLAUDE_PID:-$PPID}"
mithra_payload=$(cat) || exit 2

# Exits with the server's decision from slot $1, or returns if there is none.
request_decision() {
  # With descriptor 3 open for both directions, the one-way opens cannot block. Once it is closed only the server has
  # the other ends, so the server's exit fails the write or the read.
  command exec 3<>"$1.request" 4>>"$1.request" 3<>"$1.reply" 5<"$1.reply" 3>&- || return
  [ -p "$1.request" ] && [ -p watchdog ] && echo 1<>watchdog || return
  { printf '%s\0' $$ "$mithra_root" "$mithra_payload" && export -p && printf '\0'; } >&4 || return
  read -r mithra_id mithra_status mithra_reply <&5 || return
  printf '\0' >&4
  [ "$mithra_id $mithra_status" = "$$ decided" ] || return
  printf %s "$mithra_reply" || exit 2
  exit 0
}

trap '' PIPE
# With noclobber, a redirection creates a slot's lock file exclusively.
set -C
# Relative paths keep all files on one server if another replaces it.
if cd "$mithra_home/run/guards/$CLAUDE_PID" && [ server-cwd -ef . ]; then
  for mithra_slot in 0 1 2 3; do
    true >"$mithra_slot.lock" || continue
    request_decision $mithra_slot
    break
  done
fi 2>/dev/null
exec 4>&- 5<&-
cd /

# Only exit code 2 blocks the call in every version of Claude Code.
printf %s "$mithra_payload" 2>/dev/null |
  sh "$mithra_root/hooks/run-node.sh" "$mithra_root/dist/start.cjs" guard --start-server || exit 2
