# Lays out one folder that can be moved anywhere. The target `windows_packages` makes a zip and an installer of it.

# A program's header says whether it has a console. A shell waits only for one that has, and the Explorer then opens a
# console for it. So the program comes twice: shells prefer sandtable.com, and sandtable.exe differs in that field.
set_target_properties(sandtable PROPERTIES SUFFIX .com)
target_link_options(sandtable PRIVATE $<$<CONFIG:Release>:-s>)
set(windowed_program ${PROJECT_BINARY_DIR}/sandtable.exe)
add_custom_command(TARGET sandtable POST_BUILD BYPRODUCTS ${windowed_program}
    COMMAND ${CMAKE_OBJCOPY} --subsystem windows $<TARGET_FILE:sandtable> ${windowed_program} VERBATIM)

install(PROGRAMS $<TARGET_FILE:sandtable> ${windowed_program} DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/shaders DESTINATION share)
install(FILES ${REGULAR_FONT} DESTINATION share RENAME regular.font)
install(FILES ${BOLD_FONT} DESTINATION share RENAME bold.font)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${SANDTABLE_WINDOWS_TOOLS}/libraries/licences DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/licences.md DESTINATION licences RENAME README.md)

find_program(MAKENSIS makensis REQUIRED)
add_custom_target(windows_packages DEPENDS sandtable USES_TERMINAL VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dbuild=${PROJECT_BINARY_DIR} -Dversion=${PROJECT_VERSION} -Dicon=${windows_icon}
        -Dmakensis=${MAKENSIS} -P ${CMAKE_CURRENT_LIST_DIR}/make_packages.cmake)
