find_package(Catch2 REQUIRED)
include(Catch)

maeul_sources(support ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(maeul_test_support STATIC ${support})
target_include_directories(maeul_test_support PUBLIC .)
target_link_libraries(maeul_test_support PUBLIC Catch2::Catch2 maeul::workshop)
target_compile_definitions(maeul_test_support PRIVATE MAEUL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
maeul_configure(maeul_test_support)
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
    catch_discover_tests(${name} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
endfunction()

find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
maeul_add_tests(model_tests FOLDERS core economy saves text art workshop editing languages adoption cli artgen docs
                LINK maeul_cli maeul_artgen GIF::GIF pugixml::pugixml)

if(MAEUL_BUILD_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    maeul_add_tests(editor_tests FOLDERS editor LINK maeul_editor Qt6::Test)
endif()
