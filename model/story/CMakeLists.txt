maeul_add_library(story COMPONENT core)
target_link_libraries(maeul_story PUBLIC maeul::core)
