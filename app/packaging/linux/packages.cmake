# Lays out PREFIX/bin/sandtable and PREFIX/share/sandtable, which can be moved anywhere together. Describes the .deb.

set(data_dir share/sandtable)
set(manual_dir share/doc/sandtable)
set(library_dir lib/sandtable)
install(TARGETS sandtable RUNTIME DESTINATION bin)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/sandtable.desktop DESTINATION share/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/../sandtable.svg DESTINATION share/icons/hicolor/scalable/apps)

# The driver is loaded by name at run time, so no tool can see that it is needed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
if(conda_dir)
    # Without these, Xlib can neither title a window nor take composed text. The program tells it where they are.
    install(DIRECTORY ${conda_dir}/share/X11/locale/ DESTINATION ${data_dir}/x11-locale)
    # The compiler wrote the environment's path into the program, and CMake's INSTALL_RPATH would only add to it.
    install(CODE [[file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/sandtable"
        NEW_RPATH "$ORIGIN/../lib/sandtable")]])
    # SDL loads these by name too.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libx11-6, libxext6")
else()
    # SDL draws its title bar with this where a Wayland compositor draws none.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
endif()

# dpkg-shlibdeps adds the least version of each system library, from the symbols that the package uses.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ffmpeg, libfontconfig1, fonts-noto-cjk | fonts-wqy-microhei, fonts-noto-color-emoji, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xwayland)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME sandtable-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
