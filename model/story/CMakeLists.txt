maeul_add_library(story COMPONENT core)
target_link_libraries(maeul_story PUBLIC maeul::core)
maeul_precompile(maeul_story deque ranges maeul/content/pack.hpp)
