# shellcheck shell=bash
# The libraries for Windows, cross-built with MinGW from Debian's sources. Each has a function here, which runs in a
# scratch folder, installs into $prefix and keeps the library's licence. The large ones and the LGPL's are DLLs.

mingw=x86_64-w64-mingw32
project=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")

# In the order of their needs.
windows_libraries=(headers openssl nettle fmt spdlog utf8proc xxhash sqlite sqlitecpp qrcodegen prometheus libpq
  miniupnpc natpmp freetype harfbuzz sdl sdl_image sdl_mixer sdl_ttf)

# keep_licence NAME FILE...
keep_licence() { cat "${@:2}" >"$prefix/licences/$1.txt"; }

# with_cmake FOLDER OPTION...
with_cmake() {
  cmake -S "$1" -B build -G Ninja --toolchain "$project/cmake/mingw.cmake" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel "${@:2}"
  cmake --build build --parallel "$(nproc)" --target install
}

# describe NAME VERSION LIBS [CFLAGS]: for pkg-config.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s %s\nCflags: -I%s %s\n' \
    "$1" "$1" "$2" "$prefix/lib" "$3" "$prefix/include" "${4:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# archive NAME COMPILER-ARGUMENT...: a library small enough to need no build system.
archive() {
  $mingw-gcc-posix -c -O2 -w "-I$prefix/include" "${@:2}"
  $mingw-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# These are headers alone, and the same on any system. MinGW must not see all of /usr/include.
build_headers() {
  ln -sf /usr/include/{boost,CLI,nlohmann,toml++} "$prefix/include/"

  keep_licence boost "$project/packaging/boost-licence.txt"
  keep_licence cli11 /usr/share/doc/libcli11-dev/copyright
  keep_licence nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright
  keep_licence tomlplusplus /usr/share/doc/libtomlplusplus-dev/copyright
  keep_licence gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright /usr/share/common-licenses/GPL-3
  keep_licence mingw-w64 /usr/share/doc/mingw-w64-common/copyright
}

# OpenSSL would look for its settings and plug-ins under the prefix, which on Windows any user could make.
build_openssl() {
  fetch_sources bookworm openssl
  cd openssl-*/ || return
  ./Configure mingw64 "--cross-compile-prefix=$mingw-" CC=gcc-posix "--prefix=$prefix" --libdir=lib \
    '--openssldir=C:/Program Files/Common Files/SSL' no-{tests,autoload-config,dso,module,engine,legacy,cms,cmp,ts,srp,dtls} \
    no-{aria,bf,camellia,cast,idea,md4,mdc2,rc2,rc4,seed,sm2,sm3,sm4,whirlpool,ec2m}
  # Only the DLLs: the static libraries would compile everything a second time.
  make --jobs "$(nproc)" build_generated
  make --jobs "$(nproc)" libssl-3-x64.dll
  cp ./*.dll "$prefix/bin/"
  cp ./*.dll.a "$prefix/lib/"
  cp -r include/openssl "$prefix/include/"
  keep_licence openssl LICENSE.txt
}

build_nettle() {
  fetch_sources bookworm nettle
  cd nettle-*/ || return
  ./configure "--host=$mingw" "CC=$mingw-gcc-posix" "--prefix=$prefix" "--libdir=$prefix/lib" \
    --disable-{static,public-key,documentation,openssl}
  make --jobs "$(nproc)" libnettle-8.dll
  make install-headers install-pkgconfig install-shared-nettle
  keep_licence nettle COPYING.LESSERv3 COPYINGv3
}

# GCC 14 warns of Debian 12's fmt wherever it is used.
build_fmt() {
  fetch_sources trixie fmtlib
  with_cmake fmtlib-*/ -DFMT_TEST=OFF -DFMT_DOC=OFF
  keep_licence fmt fmtlib-*/LICENSE*
}

build_spdlog() {
  fetch_sources trixie spdlog
  with_cmake spdlog-*/ -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF
  keep_licence spdlog spdlog-*/LICENSE
}

build_utf8proc() {
  fetch_sources bookworm utf8proc
  archive utf8proc -DUTF8PROC_STATIC utf8proc-*/utf8proc.c
  cp utf8proc-*/utf8proc.h "$prefix/include/"
  describe libutf8proc 2 -lutf8proc -DUTF8PROC_STATIC
  keep_licence utf8proc utf8proc-*/LICENSE.md
}

build_xxhash() {
  fetch_sources bookworm xxhash
  archive xxhash xxHash-*/xxhash.c
  cp xxHash-*/xxhash.h "$prefix/include/"
  describe libxxhash 0.8 -lxxhash
  keep_licence xxhash xxHash-*/LICENSE
}

build_sqlite() {
  fetch_sources bookworm sqlite3
  (cd sqlite3-*/ && ./configure --disable-tcl && make sqlite3.c)
  archive sqlite3 -Os -DSQLITE_OMIT_LOAD_EXTENSION sqlite3-*/sqlite3.c
  cp sqlite3-*/sqlite3.h "$prefix/include/"
  keep_licence sqlite sqlite3-*/LICENSE.md
}

build_sqlitecpp() {
  fetch_sources bookworm sqlitecpp
  with_cmake SQLiteCpp-*/ -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF \
    -DSQLITE_ENABLE_COLUMN_METADATA=OFF -DSQLITE_OMIT_LOAD_EXTENSION=ON
  keep_licence sqlitecpp SQLiteCpp-*/LICENSE.txt
}

build_qrcodegen() {
  fetch_sources bookworm qr-code-generator
  archive qrcodegencpp QR-*/cpp/qrcodegen.cpp
  cp QR-*/cpp/qrcodegen.hpp "$prefix/include/"
  describe qrcodegencpp 1 -lqrcodegencpp
  keep_licence qrcodegen <(sed '\|\*/|q' QR-*/cpp/qrcodegen.hpp)
}

build_prometheus() {
  fetch_sources bookworm prometheus-cpp
  with_cmake prometheus-cpp-*/ -DENABLE_{PULL,PUSH,COMPRESSION,TESTING}=OFF
  describe prometheus-cpp-core 1 -lprometheus-cpp-core
  keep_licence prometheus-cpp prometheus-cpp-*/LICENSE
}

build_libpq() {
  fetch_sources bookworm postgresql-15
  cd postgresql-*/ || return
  # Only the server has time zones to compile, and zic is not on a user's PATH.
  ./configure "--host=$mingw" "CC=$mingw-gcc-posix" CFLAGS=-Os ZIC=true --with-ssl=openssl --without-{zlib,readline} \
    "--with-includes=$prefix/include" "--with-libraries=$prefix/lib"
  make --jobs "$(nproc)" --directory src/interfaces/libpq all-shared-lib
  cp src/interfaces/libpq/libpq.dll "$prefix/bin/"
  cp src/interfaces/libpq/libpq.a "$prefix/lib/"
  cp src/interfaces/libpq/libpq-fe.h src/include/{postgres_ext,pg_config_ext}.h "$prefix/include/"
  describe libpq 15 -lpq
  keep_licence libpq COPYRIGHT
}

build_miniupnpc() {
  fetch_sources bookworm miniupnpc
  with_cmake miniupnpc-*/ -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
  describe miniupnpc 2 '-lminiupnpc -lws2_32 -liphlpapi' -DMINIUPNP_STATICLIB
  keep_licence miniupnpc miniupnpc-*/LICENSE
}

build_natpmp() {
  fetch_sources trixie libnatpmp
  archive natpmp -DWIN32 -DNATPMP_STATICLIB -DENABLE_STRNATPMPERR libnatpmp-*/{natpmp,getgateway,wingettimeofday}.c
  cp libnatpmp-*/natpmp*.h "$prefix/include/"
  keep_licence libnatpmp libnatpmp-*/LICENSE
}

build_freetype() {
  fetch_sources bookworm freetype
  with_cmake freetype-*/ -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
  keep_licence freetype freetype-*/docs/FTL.TXT <(sed '\|\*/|q' freetype-*/src/gzip/zlib.h)
}

build_harfbuzz() {
  fetch_sources bookworm harfbuzz
  archive harfbuzz -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_MINI -DHAVE_FREETYPE "-I$prefix/include/freetype2" \
    harfbuzz-*/src/harfbuzz.cc
  mkdir -p "$prefix/include/harfbuzz"
  cp harfbuzz-*/src/hb*.h "$prefix/include/harfbuzz/"
  keep_licence harfbuzz harfbuzz-*/COPYING
}

build_sdl() {
  fetch_sources bookworm libsdl2
  with_cmake SDL2-*/ -DSDL_STATIC=OFF -DSDL_TEST=OFF
  # Hopline has a main() of its own.
  describe sdl2 2.26 -lSDL2 "-I$prefix/include/SDL2 -DSDL_MAIN_HANDLED"
  keep_licence sdl2 SDL2-*/LICENSE.txt SDL2-*/src/hidapi/LICENSE-bsd.txt SDL2-*/src/video/yuv2rgb/LICENSE
}

# sdl_library NAME VERSION COMPILER-ARGUMENT...
sdl_library() {
  archive "$1" "-I$prefix/include/SDL2" "${@:3}"
  describe "$1" "$2" "-l$1"
  echo "Requires: sdl2" >>"$prefix/lib/pkgconfig/$1.pc"
  keep_licence "${1,,}" "$1"-*/LICENSE.txt
}

build_sdl_image() {
  fetch_sources bookworm libsdl2-image
  sdl_library SDL2_image 2.6 -DLOAD_SVG -DSDL_IMAGE_SAVE_{JPG,PNG}=0 SDL2_image-*/IMG*.c
  cp SDL2_image-*/SDL_image.h "$prefix/include/SDL2/"
  keep_licence nanosvg <(sed '\|\*/|q' SDL2_image-*/nanosvg.h)
}

build_sdl_mixer() {
  fetch_sources bookworm libsdl2-mixer
  mv SDL2_mixer-*/ SDL2_mixer-source
  sdl_library SDL2_mixer 2.6 -DMUSIC_{WAV,OGG} -DOGG_USE_STB -ISDL2_mixer-source/{include,src,src/codecs} \
    SDL2_mixer-source/src/{,codecs/}*.c
  cp SDL2_mixer-source/include/SDL_mixer.h "$prefix/include/SDL2/"
  keep_licence stb_vorbis <(sed -n '/^This software is available under 2 licenses/,$p' SDL2_mixer-source/src/codecs/stb_vorbis/stb_vorbis.h)
}

build_sdl_ttf() {
  fetch_sources bookworm libsdl2-ttf
  sdl_library SDL2_ttf 2.20.1 -DTTF_USE_HARFBUZZ=1 "-I$prefix/include/"{freetype2,harfbuzz} SDL2_ttf-*/SDL_ttf.c
  sed -i '/^Libs:/ s/$/ -lharfbuzz -lfreetype/' "$prefix/lib/pkgconfig/SDL2_ttf.pc"
  cp SDL2_ttf-*/SDL_ttf.h "$prefix/include/SDL2/"
}

# build_windows_library NAME: unless an earlier run of that same function has. Its output is kept in a log.
build_windows_library() {
  local recipe=$prefix/recipes/$1
  [ "$(declare -f "build_$1")" != "$(cat "$recipe" 2>/dev/null)" ] || return 0

  echo "Building $1 for Windows; see $recipe.log" >&2
  rm -rf "$prefix/scratch"
  mkdir "$prefix/scratch"
  (cd "$prefix/scratch" && "build_$1") >"$recipe.log" 2>&1
  rm -rf "$prefix/scratch"

  # Headers keep their makers' dates, so an earlier build of the game would not see that they have changed.
  find "$prefix/include" -type f -exec touch {} +
  declare -f "build_$1" >"$recipe"
}

# build_windows_libraries PREFIX
build_windows_libraries() {
  local prefix=$1 library
  export HOPLINE_WINDOWS_PREFIX=$prefix

  mkdir -p "$prefix"/{bin,include,lib/pkgconfig,licences,recipes}
  for library in "${windows_libraries[@]}"; do build_windows_library "$library"; done
}
