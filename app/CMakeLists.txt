include(platform/libraries.cmake)
find_package(CLI11 REQUIRED)

sandtable_layer(sandtable_session FOLDERS session USES sandtable_http sandtable_battle_game)
sandtable_layer(sandtable_input FOLDERS input USES sandtable_battle_model sandtable_glm)
sandtable_layer(sandtable_scene FOLDERS scene USES sandtable_input)
sandtable_layer(sandtable_table FOLDERS table USES sandtable_scene sandtable_match sandtable_content)
sandtable_layer(sandtable_platform FOLDERS platform USES sandtable_input sandtable_graphics)
sandtable_layer(sandtable_render FOLDERS render USES sandtable_scene sandtable_platform)
sandtable_layer(sandtable_window FOLDERS ui panels screens USES sandtable_session sandtable_table sandtable_render)
sandtable_layer(sandtable_cli FOLDERS cli USES sandtable_window CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_cli)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program finds its files in `share`, beside itself.
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${share}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/shaders ${share}/shaders SYMBOLIC)
file(CREATE_LINK ${REGULAR_FONT} ${share}/regular.font SYMBOLIC)
file(CREATE_LINK ${BOLD_FONT} ${share}/bold.font SYMBOLIC)
