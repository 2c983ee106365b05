# The compiler and libraries that ./run installs when micromamba, mamba or conda is on PATH.
# sel(linux) and sel(osx) mark the packages of one system. conda does not read that mark, so ./run reads the list for it.
name: sandtable
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sel(linux): gcc=15
  - sel(linux): gxx=15
  - sel(linux): libgl-devel
  - sel(osx): clang=20
  - sel(osx): clangxx=20
  - sel(osx): libcxx-devel=20
  - cmake
  - ninja
  - ccache
  - pkg-config
  - sdl2
  - imgui=1.92
  - glad=0.1
  - glm
  - cpp-httplib
  - nlohmann_json
  - cli11
  - fmt
  - libcurl
  - libiconv
  - zlib
  - libpng
  - lua=5.4
  - freetype
  - harfbuzz
  - sel(linux): fontconfig
  - fonts-conda-forge
  # The tests drive the window through X11, so they are for Linux only.
  - sel(linux): gtest
  - sel(linux): gmock
  - sel(linux): rapidcheck
  - sel(linux): benchmark
  - sel(linux): nodejs=22
