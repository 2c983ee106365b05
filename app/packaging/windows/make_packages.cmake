# Runs at build time. Installs the folder `build` afresh, and packs the result as a zip and as an installer.

set(name sandtable-${version}-windows-x86_64)
set(staging ${build}/staging)
file(REMOVE_RECURSE ${staging})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${build} --prefix ${staging}/${name}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${build}/${name}.zip --format=zip ${name}
    WORKING_DIRECTORY ${staging} COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller removes each installed file by name, so that nothing of the user's goes with them.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staging}/${name} ${staging}/${name}/*)
list(SORT entries ORDER DESCENDING)
set(removals "")
foreach(entry ${entries})
    string(REPLACE "/" "\\" path "$INSTDIR/${entry}")
    if(IS_DIRECTORY ${staging}/${name}/${entry})
        string(APPEND removals "RMDir \"${path}\"\n")
    else()
        string(APPEND removals "Delete \"${path}\"\n")
    endif()
endforeach()
file(WRITE ${staging}/removals.nsh "${removals}")

execute_process(COMMAND ${makensis} -V2 -WX -DVERSION=${version} -DICON=${icon} -DFILES=${staging}/${name}
    -DREMOVALS=${staging}/removals.nsh -DOUTPUT=${build}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    COMMAND_ERROR_IS_FATAL ANY)
message("sandtable: made ${build}/${name}.zip and ${name}-setup.exe")
