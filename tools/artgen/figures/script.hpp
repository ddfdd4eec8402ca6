#pragma once

#include "sources.hpp"

#include <stdexcept>

namespace maeul::artgen {

/// One line of a figure source, read word by word.
class Words {
public:
    Words(std::string place, const std::string& line);

    bool atEnd() const { return mNext == mWords.size(); }
    bool atPoint() const { return !atEnd() && mWords[mNext].contains(','); }
    /// Takes the next word only if it is this one.
    bool accept(std::string_view expected);
    std::string word();
    int number();
    /// Written `x,y`.
    Point point();

    std::runtime_error mistake(std::string_view what) const;

private:
    std::string mPlace;
    std::vector<std::string> mWords;
    std::size_t mNext = 0;
};

/// The lines under each `== heading`.
using Script = std::map<std::string, std::vector<Words>>;

/// Reads `figures/<name>.txt`.
Script readScript(const Sources& sources, const std::string& name);

/// Like `map.at`, but says what the sources lack.
template <class Value>
const Value& named(const std::map<std::string, Value>& map, std::string_view name) {
    const auto found = map.find(std::string(name));
    if (found == map.end())
        throw std::runtime_error("the figure sources lack '" + std::string(name) + "'");
    return found->second;
}

} // namespace maeul::artgen
