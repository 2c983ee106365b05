sandtable_layer(sandtable_core FOLDERS core)
sandtable_layer(sandtable_battle_model FOLDERS battle/model USES sandtable_core)
sandtable_layer(sandtable_battle_rules FOLDERS battle/rules USES sandtable_battle_model)
sandtable_layer(sandtable_battle_bots FOLDERS battle/bots battle/bots/tactician USES sandtable_battle_model)
sandtable_layer(sandtable_content FOLDERS content USES sandtable_battle_model nlohmann_json::nlohmann_json)
sandtable_layer(sandtable_match FOLDERS match USES sandtable_core Threads::Threads)
find_package(ZLIB REQUIRED)
sandtable_layer(sandtable_replay FOLDERS replay USES sandtable_match sandtable_content ZLIB::ZLIB)
sandtable_layer(sandtable_arena FOLDERS arena USES sandtable_replay)
sandtable_layer(sandtable_battle_record FOLDERS battle/record USES sandtable_replay)
sandtable_layer(sandtable_battle_game FOLDERS battle/game
    USES sandtable_battle_record sandtable_battle_rules sandtable_battle_bots)
sandtable_layer(sandtable_hex_model FOLDERS hex/model USES sandtable_core)
sandtable_layer(sandtable_hex_rules FOLDERS hex/rules hex/bots USES sandtable_hex_model)
sandtable_layer(sandtable_hex_game FOLDERS hex/game USES sandtable_hex_rules sandtable_replay)

# The rules are many small functions. Bolder inlining, and across these layers, makes them a third faster.
# Profile-guided optimisation adds nothing to that.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_layers LANGUAGES CXX)
foreach(layer core battle_model battle_rules battle_bots)
    target_compile_options(sandtable_${layer} PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
    set_target_properties(sandtable_${layer} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${can_inline_across_layers})
endforeach()

# Unoptimised, the hundreds of battles in the tests would take minutes. The rest builds far quicker as it is.
option(SANDTABLE_OPTIMISE_SIM "Optimise the rules even in a debug build" OFF)
if(SANDTABLE_OPTIMISE_SIM)
    foreach(layer core battle_model battle_rules battle_bots battle_record battle_game content hex_model hex_rules replay)
        target_compile_options(sandtable_${layer} PRIVATE -O2)
    endforeach()
endif()
