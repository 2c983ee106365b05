# cpp-httplib is compiled in this unit. As a cold one it builds in half the time, but each call takes a tenth longer.
sandtable_unit(mcp_http FOLDERS http)
# Debian builds cpp-httplib as a library. conda-forge ships the header alone, which needs no TLS here.
pkg_check_modules(HTTPLIB QUIET IMPORTED_TARGET cpp-httplib)
find_path(HTTPLIB_HEADER_DIR httplib.h REQUIRED)
if(HTTPLIB_FOUND AND HTTPLIB_HEADER_DIR STREQUAL HTTPLIB_INCLUDEDIR)
    target_link_libraries(mcp_http PRIVATE PkgConfig::HTTPLIB)
else()
    target_include_directories(mcp_http SYSTEM PRIVATE ${HTTPLIB_HEADER_DIR})
endif()
if(WIN32)
    # Windows keeps the backlog of the first call of listen, which is the library's.
    target_compile_definitions(mcp_http PRIVATE CPPHTTPLIB_LISTEN_BACKLOG=512)
    # httplib.h includes windows.h, whose macros would reach the unit's other files.
    set_source_files_properties(http/server.cpp http/tool_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# A battle runs in real time, so its agents call these tools many times a second.
sandtable_unit(mcp_tools FOLDERS protocol tools EXCEPT ^tools/hex/)
# GCC 15 reports a bad delete inside std::allocator once it has inlined a container here. ASan checks every delete.
target_compile_options(mcp_tools PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object>)

# conda-forge's name comes first, since a system may have Debian's too.
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua>=5.4 lua5.4)
sandtable_unit(mcp_other COLD FOLDERS . USES PkgConfig::LUA)
set(mcp_units mcp_tools mcp_http mcp_other PARENT_SCOPE)
