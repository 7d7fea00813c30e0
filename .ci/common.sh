# shellcheck shell=bash
# Sourced by the scripts in this folder.

step() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

need_packages() {
  local missing=() package sudo=
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  step "Installing ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_micromamba() {
  command -v micromamba >/dev/null && return
  echo "$0: install micromamba first; it fetches $1" >&2
  exit 1
}
