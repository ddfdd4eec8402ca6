find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

maeul_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(maeul_artgen STATIC ${sources})
target_include_directories(maeul_artgen PRIVATE . INTERFACE ..)
target_link_libraries(maeul_artgen PUBLIC maeul::art PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(maeul_artgen PRIVATE $<$<BOOL:${MAEUL_SANITIZE}>:-O1>)
maeul_configure(maeul_artgen)

add_executable(maeul-artgen main.cpp)
target_link_libraries(maeul-artgen PRIVATE maeul_artgen maeul::workshop)
maeul_configure(maeul-artgen)
