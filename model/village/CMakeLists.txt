maeul_add_library(village COMPONENT core)
target_link_libraries(maeul_village PUBLIC maeul::core)
