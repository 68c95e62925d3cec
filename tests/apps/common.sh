#!/usr/bin/env bash
# usage: common.sh APP, from `run`. Runs APP.sh in a temporary folder, with these functions, and reports on it.
set -euo pipefail
: "${here:?}" "${trawl:?}" "${mode:?}"

app=$1
work=$(mktemp -d)
servers=()
problems=()
finished=false
sudo=()
[ "$(id -u)" -eq 0 ] || sudo=(sudo)
own_policy=

# Standard output and error go to a log, which is shown if the application cannot be set up.
exec 3>&1 4>&2 >"$work/log" 2>&1
say() { printf '%s\n' "$*" >&4; }
fail() { problems+=("$*"); finished=true; exit 1; }

report() {
  [ -z "$own_policy" ] || "${sudo[@]}" rm -f "$own_policy"
  [ ${#servers[@]} -eq 0 ] || { kill "${servers[@]}" || true; wait; }
  $finished || mapfile -t -O ${#problems[@]} problems < <(echo "did not finish; its log ends:"; tail -n 15 "$work/log")
  rm -rf "$work"
  if [ ${#problems[@]} -gt 0 ]; then
    { echo "FAIL  $app"; printf '        %s\n' "${problems[@]}"; } >&3
    exit 1
  fi
  [ "$mode" = serve ] || echo "ok    $app" >&3
}
trap report EXIT

# need PACKAGE...: installs those of Debian's that are missing, and lets none of them start a service.
need() {
  local missing=() package
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing missing packages with apt-get: ${missing[*]}"
  if [ ! -e /usr/sbin/policy-rc.d ]; then
    own_policy=/usr/sbin/policy-rc.d
    printf '#!/bin/sh\nexit 101\n' | "${sudo[@]}" install -m 755 /dev/stdin "$own_policy"
  fi
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
}

listening() { (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; }

# Sets `port` and `origin` for the next server. The range is below that of outgoing connections.
pick_port() {
  port=$((20000 + RANDOM % 10000))
  origin=http://127.0.0.1:$port
  ! listening || pick_port
}

# serve COMMAND...: starts a server that listens at `origin`.
serve() {
  "$@" </dev/null 3>&- 4>&- &
  servers+=($!)
  local deadline=$((SECONDS + 90))
  until listening; do
    kill -0 $!
    [ $SECONDS -lt $deadline ]
    sleep 0.1
  done
}

# Serves www/, and runs what is in www/cgi-bin/.
serve_www() {
  need busybox
  serve busybox httpd -f -p "127.0.0.1:$port" -h "$work/www"
}

# Serves the databases of data/ from www/.
serve_phpliteadmin() {
  need phpliteadmin php-cli
  # It has no setting for its update check, so the address is taken out.
  sed "/^define('VERSION_CHECK_URL'/s|https://[^']*||" /usr/share/phpliteadmin/phpliteadmin.php >www/index.php
  echo "<?php \$password = ''; \$directory = '$work/data';" >www/phpliteadmin.config.php
  serve php -d "session.save_path=$work" -S "127.0.0.1:$port" -t www
}

# serve_datasette DATABASE
serve_datasette() {
  local prefix=$here/.cache/datasette
  if [ ! -x "$prefix/bin/datasette" ]; then
    command -v micromamba || fail "Datasette comes from conda-forge, and there is no micromamba to install it with"
    say "Installing Datasette with micromamba"
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge datasette=0.65.2
  fi
  serve "$prefix/bin/datasette" serve --host 127.0.0.1 --port "$port" "$1"
}

# Indexes pages/, and serves those too.
serve_omega() {
  need xapian-omega
  omindex --db default --url / pages
  printf 'database_dir %s\ntemplate_dir /usr/share/xapian-omega/templates\n' "$work" >omega.conf
  mkdir -p www/cgi-bin
  cp pages/* www/
  ln -s /usr/lib/cgi-bin/omega/omega www/cgi-bin/
  OMEGA_CONFIG_FILE=$work/omega.conf serve_www
}

# serve_bundle SOURCE LANGUAGE TITLE: builds a script of web/, and serves it as the only content of a page.
serve_bundle() {
  local web=$here/web
  command -v npm || need npm
  if ! cmp -s "$web/package.json" "$web/node_modules/.installed"; then
    say "Installing the packages of tests/apps/web with npm"
    (cd "$web" && npm install --no-package-lock --no-audit --no-fund --ignore-scripts)
    cp "$web/package.json" "$web/node_modules/.installed"
  fi
  mkdir www
  touch www/app.css
  "$web/node_modules/.bin/esbuild" "$web/$1" --bundle --minify --target=chrome102 --jsx=automatic \
    "--define:BIRDS=\"${birds[*]}\"" --outfile=www/app.js
  cat >www/index.html <<EOF
<!doctype html>
<html lang="$2"><meta charset="utf-8"><title>$3</title><link rel="stylesheet" href="app.css">
<body><h1>$3</h1><div id="app"></div><script src="app.js"></script></body></html>
EOF
  serve_www
}

birds=(heron puffin wren avocet bittern curlew dunlin egret fulmar gannet hobby ibis jackdaw kestrel linnet merlin nuthatch osprey
  petrel quail redwing siskin teal vireo wagtail yellowhammer zebrafinch)

# Writes an article on each bird to pages/.
write_pages() {
  local bird
  mkdir pages
  for bird in "${birds[@]}"; do
    echo "<html><head><title>The $bird</title></head><body><p>The $bird is a bird.</p></body></html>" >"pages/$bird.html"
  done
}

# check PATH: compares the page's schemas with the expectation on standard input, which compare.jq describes.
check() {
  local expected differences line
  expected=$(jq -n "$(cat)")
  [ "$mode" = check ] || { echo "$origin$1" >&3; return; }
  "$trawl" extract --json --allow-private --only-hosts 127.0.0.1 --delay 0 "$origin$1" >found 2>errors </dev/null ||
    problems+=("$1: trawl exited with $?: $(head -n 1 errors)")
  differences=$(jq -rs --argjson expected "$expected" -f "$here/compare.jq" found)
  [ -z "$differences" ] || while read -r line; do problems+=("$1: $line"); done <<<"$differences"
}

# check_records PATH FORMAT: reads on through the pages. There has to be a record for each bird, and one field that has
# FORMAT with its name.
check_records() {
  local bird wanted
  [ "$mode" = check ] || { echo "$origin$1" >&3; return; }
  wanted=$(for bird in "${birds[@]}"; do echo "${2//%s/$bird}"; done | jq -Rn '[inputs] | sort')
  "$trawl" records --follow --json --allow-private --only-hosts 127.0.0.1 --delay 0 "$origin$1" >found 2>errors </dev/null ||
    problems+=("$1: trawl exited with $?: $(head -n 1 errors)")
  jq -es --argjson wanted "$wanted" '[.[].records[].fields] as $all | any($all[0] // {} | keys[]; . as $name | [$all[][$name]] | sort == $wanted)' found ||
    problems+=("$1: its records are not what was loaded: $(jq -cs '[.[].records | length], .[0].records[0].fields, .[-1].records[0].fields' found)")
}

cd "$work"
need jq
pick_port
# shellcheck source=/dev/null
source "$here/$app.sh"
finished=true
if [ "$mode" = serve ]; then
  trap exit INT TERM
  wait
fi
