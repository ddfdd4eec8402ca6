# Lends a cross build the header-only packages of this Debian machine. Naming /usr/include would bring its C library too.
set(lent ${CMAKE_BINARY_DIR}/host-headers)
# Catch2's package insists on an archive that we do not link.
foreach(path include/nlohmann share/cmake/nlohmann_json include/catch2 lib/cmake/Catch2 lib/libCatch2WithMain.a)
    get_filename_component(folder ${lent}/${path} DIRECTORY)
    if(EXISTS /usr/${path})
        file(COPY /usr/${path} DESTINATION ${folder})
    endif()
endforeach()
list(PREPEND CMAKE_FIND_ROOT_PATH ${lent})
list(PREPEND CMAKE_PREFIX_PATH ${lent})
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
