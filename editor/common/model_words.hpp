#pragma once

#include <maeul/base/problem.hpp>

#include <QString>

/// The model speaks English. These give its words in the interface's language, and leave alone what they do not know.
namespace maeul::editor {

/// A name or a field's help, from those listed in `translations/model_words.hpp`.
QString translated(std::string_view english);
/// A phrase with ids or numbers in it: the title of an edit or a fix, or of a migration's stage, or an effect on saves.
QString translatedPhrase(std::string_view english);
/// Such as "2 errors, 1 note".
QString translatedSummary(const Problems& problems);

} // namespace maeul::editor
