# The compiler and libraries that ./run installs when micromamba, mamba or conda is on PATH.
name: sandtable
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc=15
  - gxx=15
  - cmake
  - ninja
  - ccache
  - pkg-config
  - sdl2
  - imgui=1.92
  - glad=0.1
  - libgl-devel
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
  - fonts-conda-forge
  - gtest
  - gmock
  - rapidcheck
  - benchmark
  - nodejs=22
