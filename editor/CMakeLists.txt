find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

maeul_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(maeul_editor STATIC ${sources})
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that the header was read already.
set_target_properties(maeul_editor PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(maeul_editor PUBLIC .)
target_link_libraries(maeul_editor PUBLIC maeul::workshop Qt6::Widgets)
target_compile_definitions(maeul_editor PUBLIC QT_NO_KEYWORDS)
maeul_configure(maeul_editor)

add_executable(maeul-editor WIN32 main.cpp)
target_link_libraries(maeul-editor PRIVATE maeul_editor)
target_compile_definitions(maeul-editor PRIVATE MAEUL_VERSION="${PROJECT_VERSION}")
qt_add_resources(maeul-editor icon PREFIX / BASE ../sprites/icons FILES ../sprites/icons/app.png)
maeul_configure(maeul-editor)
install(TARGETS maeul-editor)
