cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS that the program is for")
project(sandtable VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(SANDTABLE_WERROR "Treat warnings as errors" OFF)
option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_UNITY "Compile the files of each unit together, and not one by one" ON)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(sandtable_options INTERFACE)
target_include_directories(sandtable_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sandtable_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wformat=2
    # In a unity build, GCC mistakes each source file for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # GCC collects no garbage until it holds 1 GB, which saves about 5% of its time.
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>
    $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)
target_compile_definitions(sandtable_options INTERFACE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_options INTERFACE fmt::fmt nlohmann_json::nlohmann_json)
if(WIN32)
    include(app/packaging/windows/options.cmake)
elseif(APPLE)
    # The program takes conda-forge's libc++ along, so it does not matter what the system's lacks.
    target_compile_definitions(sandtable_options INTERFACE _LIBCPP_DISABLE_AVAILABILITY)
endif()

# Compiles every unit, and links nothing.
add_custom_target(all_units)

# Adds a unit: source files that are compiled together, as one unity build. Every compiler run spends several seconds
# on the same library headers and templates, so the project has few units and large ones. A unit is not a layer:
# tests/project/layers.test.js says what may include what.
#
#   FOLDERS  Takes every source file in and below these, unless an earlier unit has taken it.
#   FILES    Likewise takes the files that match these patterns.
#   EXCEPT   Leaves out the paths that match this regular expression.
#   USES     The libraries that it needs.
#   COLD     For code whose speed matters little. A release compiles it with -Og, in about half the time of -O2.
function(sandtable_unit name)
    cmake_parse_arguments(UNIT "COLD" "EXCEPT" "FOLDERS;FILES;USES" ${ARGN})
    list(TRANSFORM UNIT_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${UNIT_FOLDERS} ${UNIT_FILES})
    if(UNIT_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${UNIT_EXCEPT})
    endif()
    list(REMOVE_ITEM sources ${taken_sources})
    set(taken_sources ${taken_sources} ${sources} PARENT_SCOPE)

    add_library(${name} OBJECT ${sources})
    add_dependencies(all_units ${name})
    target_link_libraries(${name} PUBLIC sandtable_options ${UNIT_USES})
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD ${SANDTABLE_UNITY} UNITY_BUILD_BATCH_SIZE 0 SANDTABLE_COLD ${UNIT_COLD})
    if(UNIT_COLD)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

# Adds a program that consists of the units named after `name`.
function(sandtable_program name)
    # The linker keeps the first copy of each template. Cold units go last, so that the optimised copy is the one kept.
    set(optimised_units "")
    set(cold_units "")
    foreach(unit ${ARGN})
        get_target_property(is_cold ${unit} SANDTABLE_COLD)
        if(is_cold)
            list(APPEND cold_units ${unit})
        else()
            list(APPEND optimised_units ${unit})
        endif()
    endforeach()
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${optimised_units} ${cold_units} $<TARGET_NAME_IF_EXISTS:windows_resources>)
endfunction()

add_subdirectory(sim)
add_subdirectory(mcp)
add_subdirectory(app)
if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
