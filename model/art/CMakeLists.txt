find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

maeul_add_library(art INTERNAL)
target_link_libraries(maeul_art
    PUBLIC maeul::core
    PRIVATE fmt::fmt GIF::GIF PkgConfig::spng PkgConfig::deflate PkgConfig::xxhash)
