# Runs after every tool call, so it starts Node only for a background shell or while a guard prompt awaits its answer.
# After a read-only tool it runs asynchronously: if the next call overtakes it, the only effect is a repeated prompt.
mithra_root=${0%/*}/..
. "$mithra_root/hooks/environment.sh"
export CLAUDE_PID="${CLAUDE_PID:-$PPID}"
mithra_session=$mithra_home/run/sessions/s$CLAUDE_PID
set -- sh "$mithra_root/hooks/run-node.sh" "$mithra_root/dist/start.cjs" session
# A suffix distinguishes sessions with the same pid in different PID namespaces.
for mithra_file in "$mithra_session/asked"/* "$mithra_session"-*/asked/*; do
  [ -e "$mithra_file" ] && exec "$@"
done

mithra_payload=$(cat)
case $mithra_payload in *'"backgroundTaskId"'* | *'"tool_name":"Monitor"'*)
  printf %s "$mithra_payload" | "$@"
  exit
esac
# A non-empty file contains the id of an active call; see src/guard/active-calls.ts.
for mithra_file in "$mithra_session/calls"/* "$mithra_session"-*/calls/*; do
  [ -s "$mithra_file" ] && read -r mithra_id <"$mithra_file" || continue
  case $mithra_payload in *"\"$mithra_id\""*) : >"$mithra_file" ;; esac
done
exit 0
