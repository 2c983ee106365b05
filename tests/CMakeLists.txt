find_package(GTest REQUIRED)

add_compile_definitions(SANDTABLE_ROOT="${PROJECT_SOURCE_DIR}")

# The reference pathfinder searches a thousand grids, so it is optimised even in a debug build.
sandtable_unit(reference_pathfinder FILES sim/reference_pathfinder.cpp)
target_compile_options(reference_pathfinder PRIVATE -O2)
sandtable_unit(sim_fixtures COLD FOLDERS sim EXCEPT _test.cpp$ USES GTest::gtest)

# tests/wine runs this one. RapidCheck is not built for Windows, so the file that needs it is left out.
if(WIN32)
    sandtable_unit(sim_cases COLD FILES sim/*_test.cpp EXCEPT /geometry_test USES GTest::gmock GTest::gtest_main)
    sandtable_program(sim_tests ${sim_units} sim_fixtures reference_pathfinder sim_cases)
    return()
endif()

find_package(rapidcheck REQUIRED)
find_program(NODE node REQUIRED)
include(GoogleTest)

# Only the fuzz preset can link the fuzzer's entry points, but every build compiles them.
sandtable_unit(fuzz_main COLD FILES fuzz/main.cpp fuzz/mutator.cpp)
sandtable_unit(fuzz_targets COLD FOLDERS fuzz USES sandtable_glm)
sandtable_unit(chances_main COLD FILES chances/main.cpp)
sandtable_unit(chances_fitting COLD FOLDERS chances USES sandtable_glm)

# Adds a GoogleTest program of the tests in `folder`, and the units named after it.
function(sandtable_tests folder)
    sandtable_unit(${folder}_cases COLD FILES ${folder}/*_test.cpp
        USES GTest::gmock GTest::gtest_main rapidcheck sandtable_glm)
    sandtable_program(${folder}_tests ${ARGN} ${folder}_cases)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

sandtable_tests(sim ${sim_units} sim_fixtures reference_pathfinder)
sandtable_tests(input ${sim_units} ${mcp_units} ${app_units} sim_fixtures reference_pathfinder chances_fitting
    fuzz_targets)
target_link_libraries(input_cases PRIVATE sandtable_graphics)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer")
    sandtable_program(fuzzer ${sim_units} ${mcp_units} ${app_units} fuzz_targets fuzz_main)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# These two are run by hand. The tests compile their code, but do not link them, which takes most of a minute each.
find_package(benchmark REQUIRED)
sandtable_unit(benchmarks COLD FOLDERS bench USES benchmark::benchmark GTest::gtest)
sandtable_program(replay_bench ${sim_units} ${mcp_units} sim_fixtures reference_pathfinder benchmarks)
sandtable_program(fit_chances ${sim_units} ${mcp_units} ${app_units} chances_fitting chances_main)
set_target_properties(replay_bench fit_chances PROPERTIES EXCLUDE_FROM_ALL ON)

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
