find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(NODE node REQUIRED)
include(GoogleTest)

# One GoogleTest program of every source file in FOLDER.
function(sandtable_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources})
    sandtable_compile_by_folder(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    target_compile_definitions(${folder}_tests PRIVATE SANDTABLE_ROOT="${PROJECT_SOURCE_DIR}")
    # Optimising the tests' own code would take longer than running it.
    target_compile_options(${folder}_tests PRIVATE -O0)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

sandtable_layer(sim_support FOLDERS sim EXCEPT .*_test.cpp sim/reference_pathfinder.cpp
    USES sandtable_arena sandtable_battle sandtable_hex GTest::gtest)
target_compile_definitions(sim_support PRIVATE SANDTABLE_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(sim_support PRIVATE -O0)

# It searches a thousand grids, so it is optimised.
add_library(reference_pathfinder STATIC sim/reference_pathfinder.cpp)
target_link_libraries(reference_pathfinder PUBLIC sandtable_battle_rules)
target_compile_options(reference_pathfinder PRIVATE -O2)

sandtable_tests(sim sim_support reference_pathfinder)
sandtable_tests(input sandtable_app sim_support)

sandtable_layer(fuzz_targets FOLDERS fuzz EXCEPT .*_test.cpp fuzz/main.cpp fuzz/mutator.cpp
    USES sandtable_mcp sandtable_arena)
target_compile_definitions(fuzz_targets PRIVATE SANDTABLE_ROOT="${PROJECT_SOURCE_DIR}")
sandtable_tests(fuzz fuzz_targets)
# Only the fuzz preset can link it, but every build compiles it.
add_library(fuzz_main OBJECT fuzz/main.cpp fuzz/mutator.cpp)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_main)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Run by hand. It is built with the tests so that it cannot rot.
find_package(benchmark REQUIRED)
add_executable(replay_bench bench/replay_bench.cpp)
target_link_libraries(replay_bench PRIVATE sim_support sandtable_mcp benchmark::benchmark)

# Each script drives the real program from outside.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.js)
execute_process(COMMAND ${NODE} --print process.versions.node OUTPUT_VARIABLE node_version
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
if(node_version VERSION_LESS 22)
    message(WARNING "The MCP conformance suite and inspector need Node 22, and ${NODE} is ${node_version}. "
        "Their test, clients/conformance, is left out.")
    list(REMOVE_ITEM scripts clients/conformance.test.js)
endif()
foreach(script ${scripts})
    string(REPLACE ".test.js" "" name ${script})
    add_test(NAME ${name} COMMAND ${NODE} --test-reporter=spec ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "SANDTABLE=$<TARGET_FILE:sandtable>;CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND}")
endforeach()
