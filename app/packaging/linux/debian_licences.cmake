# Runs at install time. Copies the licence texts of the font, and of the Debian packages that are compiled into the
# program. The shared libraries stay the system's own.

execute_process(COMMAND dpkg-query --search ${regular_font} OUTPUT_VARIABLE font_owner COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ":.*" "" font_package ${font_owner})

foreach(package libimgui-dev libstb-dev python3-glad libglm-dev nlohmann-json3-dev libcli11-dev ${font_package})
    # Debian's file only refers to the longer texts, which another system may not have.
    file(READ /usr/share/doc/${package}/copyright text)
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" longer_texts "${text}")
    file(INSTALL /usr/share/doc/${package}/copyright ${longer_texts} FOLLOW_SYMLINK_CHAIN
        DESTINATION ${CMAKE_INSTALL_PREFIX}/${manual_dir}/licences/${package})
endforeach()
