# A shared library that a game engine can load: it holds the core, and shows nothing but maeul_*.
function(maeul_make_plugin target file)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} PDB_NAME ${target} DEFINE_SYMBOL MAEUL_EXPORTS
                          VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    if(APPLE)
        target_link_options(${target} PRIVATE LINKER:-exported_symbol,_maeul_* LINKER:-dead_strip)
    elseif(MINGW)
        set_target_properties(${target} PROPERTIES PREFIX "")
        target_link_options(${target} PRIVATE -static LINKER:--gc-sections)
    elseif(NOT WIN32)
        # Google Play takes only libraries that load on devices with 16 KB pages.
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                            LINKER:--gc-sections LINKER:-z,max-page-size=16384)
    endif()
endfunction()

function(maeul_link_model target)
    foreach(part village story)
        if(TARGET maeul_${part})
            string(TOUPPER ${part} name)
            target_link_libraries(${target} PRIVATE maeul::${part})
            target_compile_definitions(${target} PRIVATE MAEUL_WITH_${name})
        endif()
    endforeach()
    target_link_libraries(${target} PRIVATE maeul::core)
endfunction()

maeul_add_library(c_static FOLDER src COMPONENT c)
maeul_link_model(maeul_c_static)
if(NOT MSVC)
    set_target_properties(maeul_c_static PROPERTIES OUTPUT_NAME maeul)
endif()

if(EMSCRIPTEN)
    add_executable(maeul_wasm wasm/host.cpp)
    maeul_configure(maeul_wasm)
    set_target_properties(maeul_wasm PROPERTIES OUTPUT_NAME maeul SUFFIX .wasm)
    target_link_libraries(maeul_wasm PRIVATE maeul::c_static)
    file(STRINGS include/maeul.h calls REGEX "^MAEUL_API")
    list(TRANSFORM calls REPLACE "^.* (maeul_[a-z_]+)\\(.*$" "_\\1")
    list(JOIN calls "," calls)
    # Linking at -O1 needs no particular release of Binaryen. The stack holds JSON nested to its limit.
    target_link_options(maeul_wasm PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                        -sINITIAL_HEAP=2MB -sSTACK_SIZE=512KB -Wl,--strip-all,--stack-first
                        -sEXPORTED_FUNCTIONS=${calls},_maeul_pack_from_host,_malloc,_free)
    return()
endif()

maeul_add_library(c SHARED FOLDER src)
maeul_link_model(maeul_c)
maeul_make_plugin(maeul_c maeul)

if(MAEUL_BUILD_TEXT)
    maeul_add_library(c_format SHARED FOLDER format INCLUDE format/include COMPONENT format)
    target_include_directories(maeul_c_format PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    target_link_libraries(maeul_c_format PRIVATE maeul::text)
    maeul_make_plugin(maeul_c_format maeul_format)
endif()
