# shellcheck shell=bash
# The libraries that the WebAssembly build needs, made from Debian's packages and sources.

# Downloads and unpacks source packages here, leaving the system's own lists alone.
# They are Debian 12's, the oldest that Hopline supports.
fetch_sources() {
  local options=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::State::Lists=$PWD/lists" -o APT::Sandbox::User=root)

  mkdir -p lists/partial
  awk '$1 == "deb" { print "deb-src", $2, "bookworm main"; exit }' /etc/apt/sources.list >sources.list
  apt-get "${options[@]}" update
  apt-get "${options[@]}" source "$@"
}

# build_wasm_libraries PREFIX: fills PREFIX/include and PREFIX/lib, unless an earlier run has.
build_wasm_libraries() (
  local prefix=$1
  [ ! -f "$prefix/lib/libthird_party.a" ] || exit 0

  rm -rf "$prefix"
  mkdir -p "$prefix"/{include,lib,source}
  cd "$prefix/source" || exit
  fetch_sources sqlite3 sqlitecpp utf8proc
  make --silent --directory sqlite3-*/ --file Makefile.linux-gcc TOP=. sqlite3.c >/dev/null

  # Emscripten must not see all of /usr/include, which holds another C library.
  ln -s /usr/include/{fmt,nlohmann,toml++,xxhash.h} "$prefix/include/"
  cp -r sqlite3-*/sqlite3.h utf8proc-*/utf8proc.h sqlitecpp-*/include/SQLiteCpp "$prefix/include/"

  emcc -c -w -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION sqlite3-*/sqlite3.c utf8proc-*/utf8proc.c
  em++ -c -w -fwasm-exceptions -DSQLITE_OMIT_LOAD_EXTENSION -I "$prefix/include" sqlitecpp-*/src/*.cpp
  emar rcs "$prefix/lib/libthird_party.a" ./*.o
  rm -rf "$prefix/source"
)
