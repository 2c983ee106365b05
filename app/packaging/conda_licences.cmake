# Runs at install time. Copies the licence texts of each conda package that has a part in the installation.

# Sets `variable` to the licence files that came with the package whose record is in `record`.
function(find_licence_files variable record)
    string(REGEX MATCH [["extracted_package_dir": *"([^"]+)"]] ignored "${record}")
    file(GLOB files ${CMAKE_MATCH_1}/info/licenses/*)
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Sets `variable` to the licence files of the package that matches the pattern `name`.
function(find_licence_files_of variable name)
    file(GLOB record_file ${conda_dir}/conda-meta/${name}-[0-9]*.json)
    file(READ ${record_file} record)
    find_licence_files(files "${record}")
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# A header stands for each library that is compiled into the program.
set(parts include/glm/glm.hpp include/httplib.h include/nlohmann/json.hpp include/CLI/CLI.hpp)
file(REAL_PATH ${conda_dir} real_conda_dir)
foreach(part ${bundled_files} ${regular_font})
    file(REAL_PATH ${part} part)
    cmake_path(RELATIVE_PATH part BASE_DIRECTORY ${real_conda_dir})
    list(APPEND parts ${part})
endforeach()
list(JOIN parts "|" any_part)
string(REPLACE "+" "[+]" any_part ${any_part})

file(GLOB record_files ${conda_dir}/conda-meta/*.json)
foreach(record_file ${record_files})
    file(STRINGS ${record_file} owned_parts REGEX "\"(${any_part})\"" LIMIT_COUNT 1)
    if(NOT owned_parts)
        continue()
    endif()
    file(READ ${record_file} record)
    string(JSON name GET "${record}" name)
    # These packages carry no text, and are built from the same source as one that does.
    if(name STREQUAL "libfreetype6")
        find_licence_files_of(files freetype)
    elseif(name MATCHES "^lib(gcc|stdcxx)$")
        find_licence_files_of(files binutils_impl_*)
        list(FILTER files INCLUDE REGEX "COPYING3$")
        list(APPEND files ${conda_dir}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION)
    else()
        find_licence_files(files "${record}")
    endif()
    if(NOT files)
        message(FATAL_ERROR "The licence of ${name} is not in conda's cache of packages. "
            "Delete ${conda_dir}, and run this again.")
    endif()
    string(JSON version GET "${record}" version)
    file(INSTALL ${files} DESTINATION ${CMAKE_INSTALL_PREFIX}/${manual_dir}/licences/${name}-${version}
        NO_SOURCE_PERMISSIONS)
endforeach()
