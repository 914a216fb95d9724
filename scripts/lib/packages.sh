# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and how to get them.

server_packages() {
  echo g++ cmake ninja-build pkg-config libasio-dev libssl-dev libcli11-dev libspdlog-dev \
    libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libutf8proc-dev libxxhash-dev \
    libsqlitecpp-dev libsqlite3-dev libcpp-httplib-dev prometheus-cpp-dev \
    zlib1g-dev libncurses-dev libbrotli-dev
}

build_packages() {
  server_packages
  echo libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
}

test_packages() {
  echo libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 python3-numpy python3-cryptography \
    xvfb xdotool x11-apps xclip imagemagick vorbis-tools iproute2 tmux procps ncurses-term chromium dpkg-dev file
}

lint_packages() {
  echo clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev llvm-19 shellcheck mypy git
}

is_installed() {
  [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | sort | tail -n 1)" = installed ]
}

# Installs those of the packages named on standard input that are missing.
install_packages() {
  local wanted package missing=() as_root=()
  read -r -d '' -a wanted || true
  if ! command -v apt-get >/dev/null; then
    echo "Hopline needs these (by their Debian names); install them with your system's tools: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do is_installed "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
