#pragma once

#include <maeul/workshop/spreadsheet.hpp>

/// Sending a language to a translator, and taking it back.
namespace maeul::workshop {

enum class ExchangeFormat { Csv, Xliff };

struct Assignment {
    /// It need not be in the pack yet.
    std::string locale;
    ExchangeFormat format = ExchangeFormat::Xliff;
    /// Only what is missing, empty or stale.
    bool isOnlyWhatIsNeeded = false;
};

/// Each text of the source with its translation so far, its state and a note. XLIFF is version 1.2.
std::string exportTranslations(const LoadedPack& loaded, const Assignment& assignment);

/// Reads XLIFF 1.2 or 2, or CSV, by its content. Empty translations and keys that are gone are passed over. Each is
/// recorded with the source that the file gives, so one whose source has changed meanwhile shows as stale.
/// `locale` is needed only if the file does not name one. A new language gets its file.
Import importTranslations(const WorkingCopy& working, const std::string& fileName, std::string_view bytes,
                          const std::string& locale = {}, std::string_view encoding = "UTF-8");

} // namespace maeul::workshop
