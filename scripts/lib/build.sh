# shellcheck shell=bash
# Building with CMake's presets, and testing what was built.

project=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")

# build_as NAME PRESET [CMAKE-OPTION...]: builds a variant of that preset in build/NAME.
# It configures each time, since the presets read HOPLINE_WARNINGS_AS_ERRORS.
build_as() {
  local folder=$project/build/$1 preset=$2
  shift 2

  cmake -S "$project" -B "$folder" --preset "$preset" "$@" >/dev/null
  cmake --build "$folder" --parallel "$(nproc)" >&2
}

build_preset() (
  cd "$project" || exit
  cmake --preset "$1" >/dev/null
  cmake --build --preset "$1" --parallel "$(nproc)" >&2
)

# run_python_tests BIN MODULE...: runs Python test modules on the programs in that folder.
run_python_tests() {
  HOPLINE_BIN=$(readlink -f "$1") PYTHONPATH=$project/tests/e2e:$project/tests/release:$project/tests/wasm \
    /usr/bin/python3 -B -m unittest -v "${@:2}"
}

# test_preset PRESET [OPTION...]: tests/CMakeLists.txt counts three processors to a core.
test_preset() { ctest --preset "$1" --parallel $((3 * $(nproc))) "${@:2}"; }

# The tests that take longest under the sanitizers, as a regular expression. .ci/run runs them only without,
# and `scripts/check-release sanitizers` with.
slow_under_sanitizers() {
  local names=(MedianRun BetweenEquals CastlePilot ATenthOfACrowd RoyalePromise 'SmallSnapshots\.ACrowd' 'LagPromise.*/[1-3]'
    EveryStateThatMashing AnOutageOfAnyLength 'e2e\.cluster$' 'e2e\.cluster_outage')
  (IFS='|' && echo "${names[*]}")
}
