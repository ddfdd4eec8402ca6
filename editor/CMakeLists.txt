find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)

maeul_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(maeul_editor STATIC ${sources})
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that the header was read already.
set_target_properties(maeul_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(maeul_editor PUBLIC .)
target_link_libraries(maeul_editor PUBLIC maeul::workshop Qt6::Widgets)
target_compile_definitions(maeul_editor PUBLIC QT_NO_KEYWORDS)
maeul_configure(maeul_editor)
# Its time is spent in Qt and the model, so optimising it further only slows the build.
target_compile_options(maeul_editor PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

set(english ${CMAKE_CURRENT_SOURCE_DIR}/translations/editor_en.ts)
set(others ${CMAKE_CURRENT_SOURCE_DIR}/translations/editor_ko.ts)
qt_add_lrelease(maeul_editor TS_FILES ${english} ${others} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(maeul_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# English is the source, so its file holds plurals alone. Without locations, moving code changes neither file.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(update_translations COMMAND ${lupdate} -pluralonly -ts ${english} COMMAND ${lupdate} -ts ${others})

add_executable(maeul-editor WIN32 MACOSX_BUNDLE main.cpp ${PROJECT_SOURCE_DIR}/cmake/utf8.manifest)
target_link_libraries(maeul-editor PRIVATE maeul_editor)
maeul_prefer_mimalloc(maeul-editor)
# Qt loads ICU anyway.
maeul_prefer_archives(maeul-editor pugixml csv deflate gif xxhash)
target_compile_definitions(maeul-editor PRIVATE MAEUL_VERSION="${PROJECT_VERSION}")
qt_add_resources(maeul-editor icon PREFIX / BASE ../sprites/icons FILES ../sprites/icons/app.png)
maeul_configure(maeul-editor)
include(packaging/Package.cmake)
