# A phone's toolchain has no packages, so the headers are fetched where they are not found.
include(FetchContent)
FetchContent_Declare(nlohmann_json
    URL https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
    URL_HASH SHA256=d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d
    SYSTEM
    FIND_PACKAGE_ARGS 3.11)
FetchContent_MakeAvailable(nlohmann_json)

maeul_add_library(core)
target_link_libraries(maeul_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(maeul_core PRIVATE JSON_NO_IO)

# GCC otherwise makes two calls for each byte inside nlohmann's lexer, which is a quarter of parsing.
set_source_files_properties(src/json/parser.cpp src/json/writer.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=early-inlining-insns=60>)
