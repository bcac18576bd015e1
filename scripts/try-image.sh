#!/usr/bin/env bash
# `npm run try-image` builds the Dockerfile and runs the image, with no Docker engine and no image registry.
# It needs root on Debian, with buildah, mmdebstrap and curl. The base image is made here, from this machine's Node.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" || true; rm -rf "$work"' EXIT
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
builder=(buildah --storage-driver vfs --root "$work/storage" --runroot "$work/run")
step() { echo "== $*"; }

make_base() {
  local prefix root="$work/base"
  prefix=$(dirname "$(dirname "$(node -p process.execPath)")")
  mmdebstrap --quiet --variant=apt --include=libstdc++6 bookworm "$root"
  mkdir -p "$root"/usr/local/{bin,include,lib/node_modules} "$root/etc/ssl/certs"
  cp "$prefix/bin/node" "$root/usr/local/bin/"
  cp -r "$prefix/include/node" "$root/usr/local/include/"
  cp -r "$prefix/lib/node_modules/npm" "$root/usr/local/lib/node_modules/"
  ln -s ../lib/node_modules/npm/bin/npm-cli.js "$root/usr/local/bin/npm"
  # The build downloads as this machine does, and so trusts what it trusts.
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"

  local container
  container=$("${builder[@]}" from scratch)
  "${builder[@]}" add --quiet "$container" "$root" /
  "${builder[@]}" config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
    --env NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt "$container"
  "${builder[@]}" commit --quiet --rm "$container" node-base
}

# Reads a list, such as the entry point, from the image's own settings.
read_setting() {
  mapfile -t "$1" < <("${builder[@]}" inspect --type image --format "{{range $2}}{{println .}}{{end}}" chomp-duel)
}

# The container shares this machine's network, so it listens on loopback only.
open_container() {
  local container
  container=$("${builder[@]}" from chomp-duel)
  # Buildah would lay a volume of the container's own over the one that is mounted.
  "${builder[@]}" config --volume /data- "$container"
  inside=("${builder[@]}" run --volume "$work/data:/data" --env CHOMPDUEL_HOST=127.0.0.1
    --env "CHOMPDUEL_PORT=$port" --env "CHOMPDUEL_BASE_PATH=$1" "$container" --)
}

serve() {
  "${inside[@]}" sh -c 'echo $$ >/data/pid; exec "$@"' sh "${entry[@]}" "${command[@]}" &
  runner=$!
  for _ in {1..60}; do
    sleep 1
    if "${inside[@]}" "${health[@]:1}" 2>/dev/null; then
      server=$(<"$work/data/pid")
      return
    fi
  done
  echo 'The health check never passed.' >&2
  return 1
}

stop() {
  kill -TERM "$server"
  server=
  wait "$runner"
}

account() {
  curl --fail --silent --show-error --header 'content-type: application/json' --write-out '\n' --output /dev/null \
    --data '{"username":"Ada","password":"correct horse battery"}' "http://127.0.0.1:$port$1"
}

step 'making a base image'
make_base
step 'building the Dockerfile'
"${builder[@]}" build --build-arg BASE=localhost/node-base --tag chomp-duel .
read_setting entry .Docker.Config.Entrypoint
read_setting command .Docker.Config.Cmd
read_setting health .Docker.Config.Healthcheck.Test
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => (console.log(String(s.address().port)), s.close()))")
install -d -o 1000 -g 1000 "$work/data"

step 'it has a volume, is not root, and is unhealthy until it serves'
[[ $("${builder[@]}" inspect --type image --format '{{.Docker.Config.Volumes}}' chomp-duel) == *'/data:'* ]]
open_container ''
[ "$("${inside[@]}" id -u)" != 0 ]
if "${inside[@]}" "${health[@]:1}" 2>/dev/null; then exit 1; fi

step 'it serves the app, and stops cleanly'
serve
[[ $(curl --fail --silent "http://127.0.0.1:$port/") == *'<app-shell>'* ]]
account /api/v1/auth/register
stop

step 'another container, under a base path, finds the account in the volume'
open_container /game
serve
account /game/api/v1/auth/login
"${inside[@]}" chompduel-server check
stop
step 'the image works'
