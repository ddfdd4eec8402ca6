find_package(ICU REQUIRED COMPONENTS uc i18n)

maeul_add_library(text)
target_link_libraries(maeul_text PUBLIC maeul::core PRIVATE ICU::uc ICU::i18n)
