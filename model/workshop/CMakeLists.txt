find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz>=4)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY NAMES csv libcsv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

maeul_add_library(workshop INTERNAL)
target_link_libraries(maeul_workshop
    PUBLIC maeul::core maeul::village maeul::story maeul::art maeul::text
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::harfbuzz Threads::Threads ${CSV_LIBRARY})
target_include_directories(maeul_workshop SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
