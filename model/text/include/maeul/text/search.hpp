#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maeul::text {

/// A text without its case, accents, width and Unicode composition, ready to be searched many times.
class Searchable {
public:
    explicit Searchable(std::string_view utf8);

private:
    friend class Query;
    std::u16string mFolded;
};

/// Matches a text that holds every word of the query. A lone Korean consonant stands for any syllable that starts
/// with it, and a word's last syllable may be unfinished, so results do not flicker while it is being composed.
class Query {
public:
    explicit Query(std::string_view utf8);

    bool matches(const Searchable& text) const;

private:
    std::vector<std::u16string> mWords;
};

} // namespace maeul::text
