sandtable_layer(sandtable_mcp FOLDERS . EXCEPT http stdio USES sandtable_battle sandtable_hex)
# conda-forge's name comes first, since a system may have Debian's too.
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua>=5.4 lua5.4)
target_link_libraries(sandtable_mcp PRIVATE PkgConfig::LUA)
target_compile_definitions(sandtable_mcp PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")

sandtable_layer(sandtable_http FOLDERS http stdio USES sandtable_mcp)
# Debian builds cpp-httplib as a library. conda-forge ships the header alone, which needs no TLS here.
pkg_check_modules(HTTPLIB QUIET IMPORTED_TARGET cpp-httplib)
find_path(HTTPLIB_HEADER_DIR httplib.h REQUIRED)
if(HTTPLIB_FOUND AND HTTPLIB_HEADER_DIR STREQUAL HTTPLIB_INCLUDEDIR)
    target_link_libraries(sandtable_http PRIVATE PkgConfig::HTTPLIB)
else()
    target_include_directories(sandtable_http SYSTEM PRIVATE ${HTTPLIB_HEADER_DIR})
endif()
