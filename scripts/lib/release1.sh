# shellcheck shell=bash
# Builds the programs of release 1, and names their folder in HOPLINE_RELEASE1_BIN. Needs packages.sh and roots.sh.
release1_commit=22d8f62

build_release1() {
  local source=${cache:?}/release-$release1_commit
  if [ ! -d "$source" ]; then
    mkdir -p "$source.partial"
    git archive "$release1_commit" | tar --extract --directory "$source.partial"
    mv "$source.partial" "$source"
  fi

  echo libcereal-dev libasio-dev libcpp-httplib-dev | install_packages

  # Release 1 leaves out an include that GCC 13 and later need.
  cmake -S "$source" --preset release "-DCMAKE_CXX_FLAGS=-include cstdint" >/dev/null
  cmake --build "$source/build/release" --parallel "$(nproc)"
  export HOPLINE_RELEASE1_BIN=$source/build/release/bin
}
