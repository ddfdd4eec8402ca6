# Our own targets get these settings; a program that links them does not.
function(maeul_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${MAEUL_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
    endif()
    # GCC 12 sees overlapping copies in std::string that are not there (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Loading a large pack is mostly small allocations, which mimalloc serves faster. Only our own programs get it.
function(maeul_prefer_mimalloc program)
    find_package(mimalloc QUIET)
    if(TARGET mimalloc)
        target_link_libraries(${program} PRIVATE mimalloc)
    endif()
endfunction()

# Loading shared libraries is much of a short run. Where a library has an archive too, the program takes that, and
# the shared one falls away unused. Call it after the program's other libraries are named, dependents first.
function(maeul_prefer_archives program)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT MAEUL_LINK_ARCHIVES)
        return()
    endif()
    target_link_options(${program} PRIVATE LINKER:--as-needed)
    foreach(name ${ARGN})
        find_library(MAEUL_ARCHIVE_${name} lib${name}.a)
        mark_as_advanced(MAEUL_ARCHIVE_${name})
        if(MAEUL_ARCHIVE_${name})
            target_link_libraries(${program} PRIVATE ${MAEUL_ARCHIVE_${name}})
        endif()
    endforeach()
endfunction()

# The C++ sources at or below a folder.
function(maeul_sources result folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# maeul::<name>, from the current folder's include/ and src/.
function(maeul_add_library name)
    maeul_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
    add_library(maeul_${name} STATIC ${sources})
    add_library(maeul::${name} ALIAS maeul_${name})
    target_include_directories(maeul_${name} PUBLIC include)
    maeul_configure(maeul_${name})
endfunction()
