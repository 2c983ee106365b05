# What the Linux and macOS packages share. Each system's own file lays out the program, and names these folders:
#
#   data_dir     The assets, shaders and fonts.
#   manual_dir   The manual and the licences.
#   library_dir  The libraries that a build from conda-forge takes along.

get_filename_component(conda_dir "${IMGUI_LIBRARY}/../.." ABSOLUTE)
if(NOT IMGUI_WITH_BACKENDS_DIR OR NOT EXISTS ${conda_dir}/conda-meta)
    set(conda_dir "")
endif()

if(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/bundle.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/linux/packages.cmake)
endif()

# The component `data` is all that needs no linked program.
file(REAL_PATH ${REGULAR_FONT} regular_font)
file(REAL_PATH ${BOLD_FONT} bold_font)
install(FILES ${regular_font} DESTINATION ${data_dir} RENAME regular.font COMPONENT data)
install(FILES ${bold_font} DESTINATION ${data_dir} RENAME bold.font COMPONENT data)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/shaders DESTINATION ${data_dir} COMPONENT data)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_dir} COMPONENT data)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${manual_dir}
    COMPONENT data)

foreach(name conda_dir library_dir manual_dir regular_font)
    install(CODE "set(${name} [[${${name}}]])")
endforeach()
if(conda_dir)
    # Libraries from a conda environment are on no other machine, so they go along.
    install(CODE "set(built_program [[$<TARGET_FILE:sandtable>]])")
    install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/conda_libraries.cmake)
    install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/conda_licences.cmake)
else()
    install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/linux/debian_licences.cmake)
endif()
if(APPLE)
    # Last, since a signature covers every file. Apple's processors run no unsigned code.
    install(CODE [[execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Sandtable.app")]])
endif()

set(CPACK_PACKAGE_CONTACT "Sandtable")
set(CPACK_PACKAGE_VENDOR "Sandtable")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Regiment battles for LLM agents, bots and you")
set(CPACK_PACKAGE_DESCRIPTION "One program runs a battle, draws it with fog of war, and hosts an MCP endpoint.")
set(CPACK_MONOLITHIC_INSTALL ON)
include(CPack)
