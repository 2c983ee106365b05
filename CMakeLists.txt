cmake_minimum_required(VERSION 3.25)
project(sandtable VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(SANDTABLE_WERROR "Treat warnings as errors" OFF)
option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_UNITY "Compile each folder as one unit" ON)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(sandtable_options INTERFACE)
target_include_directories(sandtable_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sandtable_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wformat=2
    # GCC takes a source file that a folder's unit includes for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)
target_link_libraries(sandtable_options INTERFACE fmt::fmt nlohmann_json::nlohmann_json)

# Most of a small file's compile time goes on the standard headers, so each folder is compiled as one unit.
function(sandtable_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SANDTABLE_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
        cmake_path(GET path PARENT_PATH folder)
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A static library of every source file in and below FOLDERS, less those in and below EXCEPT.
# It may use the layers and libraries in USES.
function(sandtable_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;EXCEPT;USES" ${ARGN})
    list(TRANSFORM LAYER_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${LAYER_FOLDERS})
    foreach(excepted ${LAYER_EXCEPT})
        list(FILTER sources EXCLUDE REGEX "^${excepted}(/|$)")
    endforeach()
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC sandtable_options ${LAYER_USES})
    sandtable_compile_by_folder(${name})
endfunction()

add_subdirectory(sim)
add_subdirectory(mcp)
add_subdirectory(app)
if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
