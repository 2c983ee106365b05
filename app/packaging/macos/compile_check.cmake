# A toolchain that compiles for macOS on Linux, with zig's copies of Apple's C headers and of libc++. It links nothing.
# The libraries' headers come from the Linux environment in CMAKE_PREFIX_PATH, and zig from the PATH.

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos.13.3)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos.13.3)
# Without -c, CMake's test of the compiler would link, for which zig spends a minute on building libc++.
set(CMAKE_C_FLAGS_INIT -c)
set(CMAKE_CXX_FLAGS_INIT "-c -include ${CMAKE_CURRENT_LIST_DIR}/zig_fixes.h")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_INSTALL_NAME_TOOL false)
