find_package(benchmark REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
add_custom_target(benchmarks)

# benchmarks/<name> in the build folder.
function(maeul_add_benchmark_program name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SOURCES;LIBRARIES")
    add_executable(bench_${name} ${given_SOURCES})
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(bench_${name} PRIVATE ${given_LIBRARIES})
    maeul_configure(bench_${name})
    add_dependencies(benchmarks bench_${name})
endfunction()

maeul_sources(in_process ${CMAKE_CURRENT_SOURCE_DIR}/in_process)
maeul_add_benchmark_program(in_process SOURCES ${in_process} ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp
                            LIBRARIES maeul::workshop maeul::c benchmark::benchmark)
target_include_directories(bench_in_process PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
maeul_add_benchmark_program(busy_save SOURCES inputs/busy_save.cpp LIBRARIES maeul::core)
maeul_add_benchmark_program(stopwatch SOURCES harness/stopwatch.cpp)
maeul_add_benchmark_program(editor_edit SOURCES harness/editor_edit.cpp LIBRARIES maeul_editor)
maeul_prefer_mimalloc(bench_editor_edit)
maeul_add_benchmark_program(bake_jobs SOURCES inputs/bake_jobs.cpp LIBRARIES maeul::art nlohmann_json::nlohmann_json)
maeul_add_benchmark_program(bare_window SOURCES peers/bare_window.cpp LIBRARIES Qt6::Widgets)
maeul_add_benchmark_program(libpng_decode SOURCES peers/libpng_decode.cpp LIBRARIES PNG::PNG)
