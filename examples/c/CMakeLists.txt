cmake_minimum_required(VERSION 4.4)
project(village LANGUAGES C)

find_package(maeul 0.1 REQUIRED COMPONENTS c cli)

add_executable(village village.c)
set_target_properties(village PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(village PRIVATE maeul::c)

# Without --pack, this bundles the pack that came with Maeul.
add_custom_target(assets ALL maeul::cli bundle --out ${CMAKE_BINARY_DIR}/assets --languages ko,en)
