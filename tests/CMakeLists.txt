find_package(Catch2 REQUIRED)
include(Catch)

# What the core's own tests use needs nothing above it, so that they also run on a phone's processor and under Wine.
add_library(maeul_test_support STATIC support/main.cpp support/samples.cpp support/scratch.cpp support/village.cpp support/words.cpp)
target_include_directories(maeul_test_support PUBLIC .)
target_link_libraries(maeul_test_support PUBLIC Catch2::Catch2 maeul::core)
target_compile_definitions(maeul_test_support PRIVATE MAEUL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
maeul_configure(maeul_test_support)
# The fuzzer has its own main, so what needs Catch2 stays in objects that it does not link.
set_source_files_properties(support/main.cpp support/samples.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Catch2 names its tests with __COUNTER__.
target_compile_options(maeul_test_support PUBLIC $<$<AND:$<CXX_COMPILER_ID:Clang>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,22>>:-Wno-c2y-extensions>)
# Test code is compiled far more often than it is run.
target_compile_options(maeul_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

function(maeul_add_tests name)
    cmake_parse_arguments(tests "" "" "FOLDERS;LINK" ${ARGN})
    add_executable(${name})
    foreach(folder ${tests_FOLDERS})
        maeul_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_link_libraries(${name} PRIVATE maeul_test_support ${tests_LINK})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    maeul_configure(${name})
    # An emulator is slow to start, so it runs them all at once.
    if(CMAKE_CROSSCOMPILING)
        add_test(NAME ${name} COMMAND ${name})
    else()
        catch_discover_tests(${name} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
    endif()
endfunction()

maeul_add_tests(core_tests FOLDERS core economy village story c LINK maeul::c_static maeul::village maeul::story)
target_sources(core_tests PRIVATE support/allocations.cpp)

add_executable(play_replay targets/play_replay.c)
set_target_properties(play_replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(play_replay PRIVATE maeul::c)
maeul_configure(play_replay)
if(MAEUL_SANITIZE)
    set_target_properties(play_replay PROPERTIES LINKER_LANGUAGE CXX)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT MAEUL_SANITIZE)
    add_test(NAME "M1: the shared library fits 16 KB pages and exports only its header"
             COMMAND ${CMAKE_COMMAND} -DREADELF=${CMAKE_READELF} -DLIBRARY=$<TARGET_FILE:maeul_c>
                     -DHEADER=${PROJECT_SOURCE_DIR}/model/c/include/maeul.h -P ${CMAKE_CURRENT_SOURCE_DIR}/targets/shared_library.cmake)
endif()

if(NOT MAEUL_BUILD_TOOLS)
    return()
endif()

add_library(maeul_test_packs STATIC support/small_pack.cpp support/studio.cpp)
target_link_libraries(maeul_test_packs PUBLIC maeul_test_support maeul::workshop)
maeul_configure(maeul_test_packs)

# The ordinary tests run each fuzz target briefly. libFuzzer runs them in the preset "fuzz".
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
file(GLOB targets CONFIGURE_DEPENDS fuzz/*_targets.cpp)
add_library(maeul_fuzz_targets STATIC ${targets} fuzz/mutation.cpp)
target_link_libraries(maeul_fuzz_targets PRIVATE maeul_test_packs maeul::c_static nlohmann_json::nlohmann_json ZLIB::ZLIB)
maeul_configure(maeul_fuzz_targets)
# Every build compiles the entry points, so that they cannot fall behind.
add_library(maeul_fuzzer OBJECT fuzz/fuzzer.cpp)
target_link_libraries(maeul_fuzzer PRIVATE maeul::core)
maeul_configure(maeul_fuzzer)
if(MAEUL_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE maeul_fuzzer maeul_fuzz_targets maeul::core)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
maeul_add_tests(model_tests FOLDERS saves text art workshop editing languages adoption cli artgen docs
                LINK maeul_test_packs maeul_cli maeul_artgen maeul::c_static maeul::c_format GIF::GIF pugixml::pugixml)
target_sources(model_tests PRIVATE fuzz/targets_test.cpp)
target_link_libraries(model_tests PRIVATE maeul_fuzz_targets)

if(MAEUL_BUILD_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    maeul_add_tests(editor_tests FOLDERS editor LINK maeul_test_packs maeul_editor Qt6::Test)
endif()
