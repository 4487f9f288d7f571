# Runs Node with this script's arguments. The first `node` on PATH may be too old, as after `nvm use`.
. "${0%/*}/environment.sh"
# Matches `engines` in package.json.
mithra_min_version=26
mithra_disable_hint='disable Mithra: claude plugin disable mithra@mithra'

if [ "$OS" = Windows_NT ]; then
  echo "Mithra does not run on native Windows. Run Claude Code in WSL 2, or $mithra_disable_hint" >&2
  exit 1
fi

# Sets mithra_node to the first argument that is the absolute path of a working Node of the required version.
select_node() {
  for mithra_node; do
    case $mithra_node in /*) [ -x "$mithra_node" ] ;; *) false ;; esac || continue
    mithra_version=$("$mithra_node" --version </dev/null 2>/dev/null)
    mithra_version=${mithra_version#v}
    [ "${mithra_version%%.*}" -ge $mithra_min_version ] 2>/dev/null && return
  done
  return 1
}

select_node_on_path() {
  mithra_path=$PATH:
  while [ -n "$mithra_path" ]; do
    select_node "${mithra_path%%:*}/node" && return
    mithra_path=${mithra_path#*:}
  done
  return 1
}

select_managed_node() {
  mithra_data=${XDG_DATA_HOME:-$HOME/.local/share}
  select_node \
    "${NVM_DIR:-$HOME/.nvm}"/versions/node/*/bin/node \
    "${XDG_CONFIG_HOME:-$HOME/.config}"/nvm/versions/node/*/bin/node \
    "${FNM_DIR:-$mithra_data/fnm}"/node-versions/*/installation/bin/node \
    "$HOME"/.fnm/node-versions/*/installation/bin/node \
    "$HOME/Library/Application Support"/fnm/node-versions/*/installation/bin/node \
    "${VOLTA_HOME:-$HOME/.volta}"/tools/image/node/*/bin/node \
    "${MISE_DATA_DIR:-$mithra_data/mise}"/installs/node/*/bin/node \
    "${ASDF_DATA_DIR:-$HOME/.asdf}"/installs/nodejs/*/bin/node \
    "${NODENV_ROOT:-$HOME/.nodenv}"/versions/*/bin/node \
    "${N_PREFIX:-/usr/local}"/n/versions/node/*/bin/node \
    "${HOMEBREW_PREFIX:-/opt/homebrew}"/opt/node*/bin/node \
    /usr/local/opt/node*/bin/node
}

# run/node links to the Node that last started a session; see src/actors/launcher.ts.
if select_node "$mithra_home/run/node" || select_node_on_path || select_managed_node; then
  exec "$mithra_node" "$@"
fi
echo "Mithra needs Node $mithra_min_version or later, and found none on PATH or in a version manager's directory." \
  "Install it with \`nvm install $mithra_min_version\` or from https://nodejs.org/en/download, or $mithra_disable_hint" >&2
exit 1
