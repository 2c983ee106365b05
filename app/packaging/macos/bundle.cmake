# Lays out PREFIX/Sandtable.app, and describes the disk image that holds it.

set(contents Sandtable.app/Contents)
# In a bundle, SDL gives Resources as the program's folder.
set(data_dir ${contents}/Resources/share)
set(manual_dir ${contents}/Resources/manual)
set(library_dir ${contents}/Frameworks)

set_target_properties(sandtable PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS sandtable RUNTIME DESTINATION ${contents}/MacOS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents} COMPONENT data)
# The icon is sandtable.svg, drawn by rsvg-convert at 32, 128, 256 and 512 pixels and joined by png2icns.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/sandtable.icns DESTINATION ${contents}/Resources COMPONENT data)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME sandtable-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
