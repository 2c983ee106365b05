# Runs at install time. Copies what the program takes from `library_folder`, and points it at the copies.

if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()

# conda-forge's SDL2 is a shim, which loads SDL3 by name.
file(GLOB loaded_by_name ${library_folder}/libSDL3.so.0)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built_program} LIBRARIES ${loaded_by_name}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX conflicts)
foreach(library ${libraries} ${loaded_by_name})
    cmake_path(IS_PREFIX library_folder ${library} NORMALIZE is_from_conda)
    if(is_from_conda)
        file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/sandtable TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN)
    endif()
endforeach()

# Without these, Xlib can neither title a window nor take composed text. The program tells it where they are.
file(INSTALL ${library_folder}/../share/X11/locale/ DESTINATION ${CMAKE_INSTALL_PREFIX}/share/sandtable/x11-locale)

# The compiler wrote the environment's path into the program, and CMake's INSTALL_RPATH would only add to it.
file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/sandtable" NEW_RPATH "$ORIGIN/../lib/sandtable")
