cmake_minimum_required(VERSION 3.25)
project(sandtable VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(SANDTABLE_WERROR "Treat warnings as errors" OFF)
option(SANDTABLE_TESTS "Build the tests" ON)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(sandtable_options INTERFACE)
target_include_directories(sandtable_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sandtable_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wformat=2
    $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)
target_link_libraries(sandtable_options INTERFACE fmt::fmt)

# A static library of every source file in FOLDERS, which may use the layers and libraries in USES.
function(sandtable_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM LAYER_FOLDERS APPEND "/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${LAYER_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC sandtable_options ${LAYER_USES})
endfunction()

add_subdirectory(sim)
add_subdirectory(mcp)
add_subdirectory(app)
if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
