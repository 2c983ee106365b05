# Runs at install time. Copies the libraries that the program takes from `conda_dir`, and lists them in `bundled_files`.

if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()

# conda-forge's SDL2 is a shim, which loads SDL3 by name.
file(GLOB loaded_by_name ${conda_dir}/lib/libSDL3.so.0 ${conda_dir}/lib/libSDL3.dylib)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built_program} LIBRARIES ${loaded_by_name}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX conflicts)
foreach(library ${libraries} ${loaded_by_name})
    cmake_path(IS_PREFIX conda_dir ${library} NORMALIZE is_from_conda)
    if(is_from_conda)
        file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/${library_dir} TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN)
        list(APPEND bundled_files ${library})
    endif()
endforeach()
