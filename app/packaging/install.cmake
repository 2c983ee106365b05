# Lays out PREFIX/bin/sandtable and PREFIX/share/sandtable, which can be moved anywhere together.

set(data share/sandtable)
set(manual share/doc/sandtable)
install(TARGETS sandtable RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/shaders DESTINATION ${data})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/sandtable.desktop DESTINATION share/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/sandtable.svg DESTINATION share/icons/hicolor/scalable/apps)

file(REAL_PATH ${REGULAR_FONT} regular_font)
file(REAL_PATH ${BOLD_FONT} bold_font)
install(FILES ${regular_font} DESTINATION ${data} RENAME regular.font)
install(FILES ${bold_font} DESTINATION ${data} RENAME bold.font)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/third-party.md DESTINATION ${manual})

# Libraries from a conda environment are on no other machine, so they go along.
get_filename_component(library_folder "${IMGUI_LIBRARY}" DIRECTORY)
if(IMGUI_WITH_BACKENDS_DIR AND EXISTS ${library_folder}/../conda-meta)
    install(CODE "set(library_folder \"${library_folder}\")\nset(built_program \"$<TARGET_FILE:sandtable>\")")
    install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/bundle_libraries.cmake)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libx11-6, libxext6, ")
else()
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

# The driver is loaded by name at run time, so no tool can see that it is needed.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "Sandtable")
set(CPACK_PACKAGE_VENDOR "Sandtable")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Regiment battles for LLM agents, bots and you")
set(CPACK_PACKAGE_DESCRIPTION "One program runs a battle, draws it with fog of war, and hosts an MCP endpoint.")
set(CPACK_PACKAGE_FILE_NAME sandtable-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
include(CPack)
