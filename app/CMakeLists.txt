include(platform/libraries.cmake)
find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)

sandtable_layer(sandtable_app FOLDERS . EXCEPT cli main.cpp
    USES sandtable_http sandtable_arena sandtable_glm sandtable_graphics PNG::PNG)
target_compile_definitions(sandtable_app PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
sandtable_layer(sandtable_cli FOLDERS cli USES sandtable_app CLI11::CLI11)
target_compile_definitions(sandtable_cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_cli)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Until it is installed, the program finds its files in `share`, beside itself.
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${share}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/shaders ${share}/shaders SYMBOLIC)
file(CREATE_LINK ${REGULAR_FONT} ${share}/regular.font SYMBOLIC)
file(CREATE_LINK ${BOLD_FONT} ${share}/bold.font SYMBOLIC)

include(packaging/install.cmake)
