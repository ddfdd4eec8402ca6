find_package(nlohmann_json 3.11 REQUIRED)

maeul_add_library(core)
target_link_libraries(maeul_core PRIVATE nlohmann_json::nlohmann_json)

# GCC otherwise makes two calls for each byte inside nlohmann's lexer, which is a quarter of parsing.
set_source_files_properties(src/json/parser.cpp src/json/writer.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=early-inlining-insns=60>)
