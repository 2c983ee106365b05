include(platform/libraries.cmake)
find_package(CLI11 REQUIRED)
find_package(CURL 7.84 REQUIRED)
find_package(PNG REQUIRED)

set(window_libraries sandtable_glm sandtable_graphics PNG::PNG)
# These folders loop over every figure, vertex, pixel or sample.
sandtable_unit(app_graphics FOLDERS audio input platform render scene ui
    games/battle/audio games/battle/render games/battle/scene
    USES ${window_libraries})
# Xlib defines macros with everyday names.
set_source_files_properties(platform/x11_layout_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandtable_unit(app_battle COLD FOLDERS games/battle USES ${window_libraries})
sandtable_unit(app_hex COLD FOLDERS games/hex USES ${window_libraries})
sandtable_unit(app_cli COLD FOLDERS cli FILES main.cpp USES ${window_libraries} CLI11::CLI11)
# CLI11 is large, and runs once.
target_compile_options(app_cli PRIVATE $<$<CONFIG:Release>:-O0>)
sandtable_unit(app_players COLD FOLDERS players USES CURL::libcurl)
sandtable_unit(app_shell COLD FOLDERS . USES ${window_libraries})
set(app_units app_graphics app_battle app_hex app_players app_shell)
set(app_units ${app_units} PARENT_SCOPE)

sandtable_program(sandtable ${sim_units} ${mcp_units} ${app_units} app_cli)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Until it is installed, the program finds its files in `share`, beside itself.
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${share}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/shaders ${share}/shaders SYMBOLIC)
file(CREATE_LINK ${REGULAR_FONT} ${share}/regular.font SYMBOLIC)
file(CREATE_LINK ${BOLD_FONT} ${share}/bold.font SYMBOLIC)

if(WIN32)
    # curl.h includes windows.h, whose macros would reach the unit's other files.
    set_source_files_properties(players/http_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    include(packaging/windows/install.cmake)
else()
    include(packaging/install.cmake)
endif()
