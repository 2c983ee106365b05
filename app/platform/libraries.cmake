# Finds the window's libraries as either conda-forge or Debian ships them, and gives each one name.

add_library(sandtable_glm INTERFACE)
find_path(GLM_HEADER_DIR glm/glm.hpp REQUIRED)
target_include_directories(sandtable_glm SYSTEM INTERFACE ${GLM_HEADER_DIR})

find_package(SDL2 REQUIRED)
add_library(sandtable_graphics INTERFACE)
target_link_libraries(sandtable_graphics INTERFACE SDL2::SDL2 ${CMAKE_DL_LIBS})

find_package(glad QUIET)
if(glad_FOUND)
    target_link_libraries(sandtable_graphics INTERFACE glad::glad)
else()
    # Debian ships glad's generator, and no library.
    find_program(GLAD_GENERATOR glad REQUIRED)
    set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
    execute_process(COMMAND ${GLAD_GENERATOR} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
        COMMAND_ERROR_IS_FATAL ANY)
    add_library(sandtable_glad STATIC ${glad_dir}/src/gl.c)
    target_include_directories(sandtable_glad SYSTEM PUBLIC ${glad_dir}/include)
    target_link_libraries(sandtable_graphics INTERFACE sandtable_glad)
endif()

# conda-forge's library has the back ends inside. Its CMake package asks for Vulkan's headers, so it is passed over.
find_path(IMGUI_WITH_BACKENDS_DIR imgui_impl_opengl3.h)
if(IMGUI_WITH_BACKENDS_DIR)
    find_library(IMGUI_LIBRARY imgui REQUIRED)
    target_include_directories(sandtable_graphics SYSTEM INTERFACE ${IMGUI_WITH_BACKENDS_DIR})
    target_link_libraries(sandtable_graphics INTERFACE ${IMGUI_LIBRARY})
else()
    pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
    set(backends /usr/share/doc/libimgui-dev/examples/backends)
    add_library(sandtable_imgui_backends STATIC ${backends}/imgui_impl_opengl3.cpp)
    target_include_directories(sandtable_imgui_backends SYSTEM PUBLIC ${IMGUI_INCLUDEDIR}/backends)
    # Its loader indexes past the end of an array, which would stop every run under UBSan.
    target_compile_options(sandtable_imgui_backends PRIVATE -fno-sanitize=undefined)
    target_link_libraries(sandtable_imgui_backends PUBLIC PkgConfig::IMGUI)
    target_link_libraries(sandtable_graphics INTERFACE sandtable_imgui_backends)
endif()

pkg_check_modules(FONT_LIBRARIES REQUIRED IMPORTED_TARGET freetype2 harfbuzz)
target_link_libraries(sandtable_graphics INTERFACE PkgConfig::FONT_LIBRARIES)
if(NOT WIN32 AND NOT APPLE)
    # Only its header: fonts/system_fonts.cpp loads the library by name.
    find_path(FONTCONFIG_HEADER_DIR fontconfig/fontconfig.h REQUIRED)
    target_include_directories(sandtable_graphics SYSTEM INTERFACE ${FONTCONFIG_HEADER_DIR})
endif()

set(font_folders fonts share/fonts/opentype/inter share/fonts/truetype/dejavu)
find_file(REGULAR_FONT NAMES Ubuntu-R.ttf Inter-Regular.otf DejaVuSans.ttf
    PATHS ${CMAKE_PREFIX_PATH} /usr PATH_SUFFIXES ${font_folders} NO_DEFAULT_PATH REQUIRED)
find_file(BOLD_FONT NAMES Ubuntu-M.ttf Inter-SemiBold.otf DejaVuSans-Bold.ttf
    PATHS ${CMAKE_PREFIX_PATH} /usr PATH_SUFFIXES ${font_folders} NO_DEFAULT_PATH REQUIRED)
