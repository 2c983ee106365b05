# What every program needs on Windows.

enable_language(RC)

target_compile_definitions(sandtable_options INTERFACE
    _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX SDL_MAIN_HANDLED CURL_STATICLIB)
# A unit has more sections than the usual object format can number.
target_compile_options(sandtable_options INTERFACE -Wa,-mbig-obj)
# GCC's link-time optimiser cannot read that larger format.
set(CMAKE_CXX_COMPILE_OPTIONS_IPO "")
set(CMAKE_CXX_LINK_OPTIONS_IPO "")
# Each thread gets the 8 MB of stack that it has on Linux. The limits on nested JSON and on Lua assume as much.
target_link_options(sandtable_options INTERFACE LINKER:--stack,8388608)
# These go last, because the static libraries need them too.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lws2_32 -lbcrypt -lcrypt32 -lnormaliz -lpsapi")

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(windows_icon ${PROJECT_BINARY_DIR}/resources/sandtable.ico)
set(icon_drawing ${PROJECT_SOURCE_DIR}/app/packaging/sandtable.svg)
foreach(size 16 24 32 48 64 256)
    list(APPEND draw_icons COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${size}.png ${icon_drawing})
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/sandtable.rc.in resources/sandtable.rc @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/sandtable.manifest resources/sandtable.manifest COPYONLY)
add_custom_command(OUTPUT ${windows_icon} DEPENDS ${icon_drawing} WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/resources
    ${draw_icons}
    COMMAND ${ICOTOOL} --create --output ${windows_icon} 16.png 24.png 32.png 48.png 64.png --raw 256.png VERBATIM)

# The tests' programs get these too, since the manifest makes narrow strings UTF-8.
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/resources/sandtable.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/resources/sandtable.rc PROPERTIES
    OBJECT_DEPENDS "${windows_icon};${PROJECT_BINARY_DIR}/resources/sandtable.manifest")
