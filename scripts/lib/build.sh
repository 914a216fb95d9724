# shellcheck shell=bash
# Builds a CMake preset, configuring it first if that has not been done.

build_preset() (
  cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
  [ -f "build/$1/build.ninja" ] || cmake --preset "$1" --log-level WARNING >&2 || exit
  cmake --build --preset "$1" --parallel "$(nproc)" >&2
)
