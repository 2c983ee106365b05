if(WIN32)
    # It includes windows.h, which defines `near` and `far`.
    set_source_files_properties(core/text_encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED)
    set(iconv Iconv::Iconv)
endif()
find_package(ZLIB REQUIRED)

# The battle's rules are many small functions. -O3 and link-time optimisation inline them, which makes them a third
# faster. Profile-guided optimisation adds nothing to that.
sandtable_unit(sim_rules FOLDERS core battle/model battle/rules battle/bots EXCEPT ^core/json/
    USES ${iconv} Threads::Threads)
target_compile_options(sim_rules PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>
    # By default, GCC stops inlining even the smallest functions once the unit has grown by 40%.
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:--param=inline-unit-growth=400>)
if(CMAKE_BUILD_TYPE STREQUAL Release)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT has_lto LANGUAGES CXX)
    set_target_properties(sim_rules PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${has_lto})
endif()

# A unit of its own keeps the macros of system headers out of all other code.
if(WIN32)
    sandtable_unit(sim_os COLD FOLDERS os EXCEPT ^os/posix/
        USES Threads::Threads advapi32 ole32 psapi shell32 uuid ws2_32)
else()
    sandtable_unit(sim_os COLD FOLDERS os EXCEPT ^os/windows/ USES Threads::Threads)
endif()
sandtable_unit(sim_content COLD FOLDERS arena battle/content battle/playtest EXCEPT "/(game_recorder|heat_[a-z]*)[.]cpp")
sandtable_unit(sim_match FOLDERS . EXCEPT ^os/ USES Threads::Threads ZLIB::ZLIB)
set(sim_units sim_rules sim_match sim_os sim_content PARENT_SCOPE)

# Unoptimised, the hundreds of battles in the tests would take minutes. mcp and app build far quicker unoptimised.
option(SANDTABLE_OPTIMISE_SIM "Optimise sim even in a debug build" OFF)
if(SANDTABLE_OPTIMISE_SIM)
    target_compile_options(sim_rules PRIVATE -O2)
    target_compile_options(sim_match PRIVATE -O1)
    target_compile_options(sim_content PRIVATE -O1)
endif()
