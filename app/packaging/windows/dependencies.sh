#!/usr/bin/env bash
# Installs the cross-compiler, and builds static libraries for Windows from Debian's source packages, so that their
# versions and security patches are Debian's. Each recipe runs once, and again when its text changes.
#
#   dependencies.sh FOLDER [RECIPE...]
#
# It fills FOLDER/compiler and FOLDER/libraries. With no recipe named, it runs all that the program needs.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
tools=$1
prefix=$tools/libraries
work=$tools/work
cross=$tools/compiler/bin/x86_64-w64-mingw32
recipes=("${@:2}")
((${#recipes[@]} > 0)) || recipes=(compiler runtime_licences font zlib libpng freetype harfbuzz sdl2 imgui lua curl fmt
    nlohmann_json cli11 glm httplib)

# Runs apt-get on the source lists of this machine's mirrors, and leaves the machine's own lists alone.
apt_source() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/apt/lists" -o Dir::Cache="$work/apt" "$@"
}

# Unpacks and patches a source package, and enters its folder.
unpack() {
    if [[ ! -d $work/apt ]]; then
        mkdir -p "$work/apt/lists/partial"
        # shellcheck disable=SC2016 # These are apt's variables.
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
            'Identifier: Packages' 'Component: main' | sort -u >"$work/apt/sources.list"
        if [[ ! -s $work/apt/sources.list ]]; then
            echo "apt knows no mirror of Debian. The Windows build needs Debian 12, after apt-get update."
            return 1
        fi
        apt_source update
    fi
    apt_source source --download-only "$1"
    dpkg-source --extract ./*.dsc source
    cd source
}

# Like unpack, and keeps the licence texts in the files named next, with Debian's list of who wrote which part.
fetch() {
    unpack "$1"
    cat "${@:2}" debian/copyright >"$prefix/licences/$name.txt"
}

# Unpacks a binary package into the current folder, and keeps its licence texts.
fetch_binary() {
    apt-get -qq download "$1"
    dpkg-deb --extract ./*.deb .
    cp "usr/share/doc/$1/copyright" "$prefix/licences/$name.txt"
}

# Builds and installs the current folder with CMake.
with_cmake() {
    cmake -S . -B ../build -G Ninja --toolchain "$here/toolchain.cmake" -DSANDTABLE_WINDOWS_TOOLS="$tools" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS_RELEASE='-std=gnu17 -O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' "$@"
    cmake --build ../build --parallel "$(nproc)" --target install
}

# Compiles files, with the flags in the first argument, into the library that is named after the recipe.
archive() {
    # shellcheck disable=SC2086 # The flags are split at spaces.
    printf '%s\n' "${@:2}" | xargs -P "$(nproc)" -n 1 "$cross-gcc" -c $1
    rm -f "$prefix/lib/lib$name.a"
    "$cross-ar" rcs "$prefix/lib/lib$name.a" ./*.o
}

# Tells pkg-config the version of the recipe's library, its headers' folder, and any library that it needs.
describe() {
    printf '%s\n' "Name: $name" "Description: $name" "Version: $1" "Cflags: -I\${pcfiledir}/../../$2" \
        "Libs: -L\${pcfiledir}/.. -l$name ${3:-}" >"$prefix/lib/pkgconfig/$name.pc"
}

recipe_compiler() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda)
    rm -rf "$tools/compiler"
    "$conda" create --yes --quiet --prefix "$tools/compiler" --override-channels --channel conda-forge \
        gcc_impl_win-64=15 gxx_impl_win-64=15 </dev/null
}

# For the code that the compiler, glad's generator and NSIS add, and the texts that Debian's lists only point to.
recipe_runtime_licences() {
    unpack mingw-w64
    cat COPYING.MinGW-w64-runtime/*.txt mingw-w64-libraries/winpthreads/COPYING >"$prefix/licences/mingw-w64.txt"
    cat "$tools/compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" /usr/share/common-licenses/GPL-3 \
        >"$prefix/licences/gcc-runtime.txt"
    cp /usr/share/doc/python3-glad/copyright "$prefix/licences/glad.txt"
    cp /usr/share/doc/nsis-common/copyright "$prefix/licences/nsis.txt"
    cp /usr/share/common-licenses/Apache-2.0 "$prefix/licences/Apache-2.0.txt"
}

recipe_font() {
    fetch_binary fonts-inter
    mkdir -p "$prefix/fonts"
    cp usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold}.otf "$prefix/fonts"
}

recipe_sdl2() {
    fetch libsdl2 LICENSE.txt
    local feature without=()
    for feature in RENDER JOYSTICK HAPTIC HIDAPI SENSOR POWER DIRECTX XINPUT VULKAN OPENGLES OFFSCREEN TEST SHARED; do
        without+=("-DSDL_$feature=OFF")
    done
    with_cmake "${without[@]}" -DSDL2_DISABLE_SDL2MAIN=ON -DCMAKE_C_FLAGS=-DSDL_LEAN_AND_MEAN=1
}

recipe_imgui() {
    fetch imgui LICENSE.txt
    archive '-O2 -I.' imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp
    cp ./*.h backends/imgui_impl_opengl3.h "$prefix/include"
}

recipe_lua() {
    fetch lua5.4
    cd src
    rm lua.c luac.c
    archive -O2 ./*.c
    cp lua.h lua.hpp luaconf.h lualib.h lauxlib.h "$prefix/include"
    describe 5.4 include
}

# Debian builds this one for Windows itself.
recipe_zlib() {
    fetch_binary libz-mingw-w64-dev
    cp usr/x86_64-w64-mingw32/include/*.h "$prefix/include"
    cp usr/x86_64-w64-mingw32/lib/libz.a "$prefix/lib"
}

recipe_libpng() {
    fetch libpng1.6 LICENSE
    with_cmake -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF -DPNG_HARDWARE_OPTIMIZATIONS=OFF
}

# Without PNG, since the emoji font of Windows has outlines and no bitmaps.
recipe_freetype() {
    fetch freetype docs/FTL.TXT
    # No font of Windows is compressed, and FreeType's own copy of zlib would collide with the other.
    sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' include/freetype/config/ftoption.h
    with_cmake -DFT_DISABLE_{HARFBUZZ,BROTLI,BZIP2,PNG,ZLIB}=ON
}

recipe_harfbuzz() {
    fetch harfbuzz COPYING
    cp -R "$prefix/include/freetype2" .
    archive '-O1 -DHAVE_FREETYPE=1 -Ifreetype2 -fno-exceptions -fno-rtti -Wa,-mbig-obj' src/harfbuzz.cc
    mkdir -p "$prefix/include/harfbuzz"
    cp src/hb*.h "$prefix/include/harfbuzz"
    describe 6 include/harfbuzz -lfreetype
}

# Schannel is Windows's own TLS, with the certificates that Windows trusts. Without -fpermissive, GCC rejects some of
# the programs with which curl looks for features.
recipe_curl() {
    fetch curl COPYING
    local feature without=()
    for feature in ALTSVC COOKIES DOH HSTS MIME NETRC NTLM; do without+=("-DCURL_DISABLE_$feature=ON"); done
    with_cmake "${without[@]}" -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON -DCURL_ZLIB=OFF -DCURL_USE_LIBPSL=OFF \
        -DCURL_USE_LIBSSH2=OFF -DUSE_LIBIDN2=OFF -DUSE_WIN32_IDN=ON -DENABLE_UNIX_SOCKETS=OFF -DBUILD_CURL_EXE=OFF \
        -DBUILD_TESTING=OFF -DENABLE_MANUAL=OFF -DPICKY_COMPILER=OFF -DCURL_TARGET_WINDOWS_VERSION=0x0A00 \
        -DCMAKE_C_FLAGS=-fpermissive
}

recipe_fmt() {
    fetch fmtlib LICENSE.rst
    with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF -DFMT_OS=OFF
}

recipe_nlohmann_json() {
    fetch nlohmann-json3 LICENSE.MIT
    with_cmake -DJSON_BuildTests=OFF
}

recipe_cli11() {
    fetch cli11 LICENSE
    with_cmake -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF
}

recipe_glm() {
    fetch glm
    cp -R glm "$prefix/include"
}

recipe_httplib() {
    fetch cpp-httplib LICENSE
    cp httplib.h "$prefix/include"
}

# Only the tests link it, so no package carries its licence.
recipe_googletest() {
    unpack googletest
    with_cmake -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

rm -rf "$work"
mkdir -p "$prefix"/{include,lib/pkgconfig,licences,built}
for name in "${recipes[@]}"; do
    recipe=$(declare -f "recipe_$name")
    [[ $(cat "$prefix/built/$name" 2>/dev/null) != "$recipe" ]] || continue
    echo "sandtable: installing $name for Windows into $tools" >&2
    mkdir -p "$work/$name"
    # A subshell that is part of a condition would run on after an error.
    trap 'tail -n 30 "$work/$name.log" >&2' EXIT
    (
        cd "$work/$name"
        "recipe_$name"
    ) >"$work/$name.log" 2>&1
    trap - EXIT
    echo "$recipe" >"$prefix/built/$name"
done
rm -rf "$work"
