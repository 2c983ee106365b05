find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)

sandtable_layer(sandtable_core FOLDERS core EXCEPT core/json USES Iconv::Iconv)
sandtable_layer(sandtable_json FOLDERS core/json USES sandtable_core)
sandtable_layer(sandtable_os FOLDERS os USES sandtable_json Threads::Threads)
sandtable_layer(sandtable_match FOLDERS match USES sandtable_os)
sandtable_layer(sandtable_replay FOLDERS replay USES sandtable_match ZLIB::ZLIB)
sandtable_layer(sandtable_arena FOLDERS arena USES sandtable_replay)
sandtable_layer(sandtable_battle_rules FOLDERS battle/model battle/rules battle/bots USES sandtable_core)
sandtable_layer(sandtable_battle FOLDERS battle EXCEPT battle/model battle/rules battle/bots
    USES sandtable_battle_rules sandtable_replay)
sandtable_layer(sandtable_hex FOLDERS hex USES sandtable_replay)

# The rules are many small functions. Bolder inlining, and across these layers, makes them a third faster.
# Profile-guided optimisation adds nothing to that.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_layers LANGUAGES CXX)
foreach(layer core battle_rules)
    target_compile_options(sandtable_${layer} PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
    set_target_properties(sandtable_${layer} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${can_inline_across_layers})
endforeach()

# Unoptimised, the hundreds of battles in the tests would take minutes. The rest builds far quicker as it is.
option(SANDTABLE_OPTIMISE_SIM "Optimise the rules even in a debug build" OFF)
if(SANDTABLE_OPTIMISE_SIM)
    foreach(layer core json replay battle_rules battle hex)
        target_compile_options(sandtable_${layer} PRIVATE -O2)
    endforeach()
endif()
