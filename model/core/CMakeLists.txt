find_package(nlohmann_json 3.11 REQUIRED)

maeul_add_library(core)
target_link_libraries(maeul_core PRIVATE nlohmann_json::nlohmann_json)
