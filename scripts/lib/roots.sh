# shellcheck shell=bash
# Other Debian systems to build in, each a folder made by mmdebstrap. All of this needs root.

# What is slow to make is kept here between runs, and may be deleted at any time.
# shellcheck disable=SC2034 # for the scripts that read this one
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hopline

# bootstrap SUITE TARGET [OPTION...]: makes a bare Debian, as a folder or a .tar, from this machine's mirror.
bootstrap() {
  local suite=$1 target=$2 mirror
  shift 2

  echo mmdebstrap debian-archive-keyring | install_packages
  # shellcheck disable=SC2016 # apt fills this in
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  unshare --mount mmdebstrap --quiet --variant=minbase "$@" "$suite" "$target" ${mirror:+"$mirror"}
}

# keep_root FOLDER SUITE [OPTION...]: makes that root unless an earlier run has.
keep_root() {
  local root=$1 suite=$2
  shift 2
  [ ! -d "$root" ] || return 0

  # An interrupted run must not leave what looks like a whole root.
  echo "Making a Debian $suite root in $root" >&2
  rm -rf "$root.partial"
  mkdir -p "$root.partial"
  bootstrap "$suite" "$root.partial" "$@" || return
  mv "$root.partial" "$root"
}

# in_root FOLDER COMMAND...: runs a command in that root, where the current folder is /source.
# Its mounts and processes are in namespaces of their own, so that they end with it.
in_root() {
  local root
  root=$(readlink -f "$1")
  shift

  mkdir -p "$root/source"
  cp --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
  # shellcheck disable=SC2016 # the inner shell fills these in
  unshare --mount --pid --kill-child --mount-proc="$root/proc" \
    sh -c 'mount --bind . "$0/source" && exec chroot "$0" "$@"' "$root" \
    env --ignore-environment --chdir=/source PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 \
    "HOPLINE_WARNINGS_AS_ERRORS=${HOPLINE_WARNINGS_AS_ERRORS:-}" ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}
