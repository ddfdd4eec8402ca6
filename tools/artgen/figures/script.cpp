#include "script.hpp"

#include <fmt/core.h>

#include <iterator>
#include <sstream>

namespace maeul::artgen {

Words::Words(std::string place, const std::string& line) : mPlace(std::move(place)) {
    std::istringstream stream(line);
    mWords.assign(std::istream_iterator<std::string>(stream), {});
}

bool Words::accept(std::string_view expected) {
    if (atEnd() || mWords[mNext] != expected)
        return false;
    ++mNext;
    return true;
}

std::string Words::word() {
    if (atEnd())
        throw mistake("the line ends too soon");
    return mWords[mNext++];
}

int Words::number() {
    int value = 0;
    if (!(std::istringstream(word()) >> value))
        throw mistake("expected a number");
    return value;
}

Point Words::point() {
    Point value;
    char comma = 0;
    if (!(std::istringstream(word()) >> value.x >> comma >> value.y))
        throw mistake("expected x,y");
    return value;
}

std::runtime_error Words::mistake(std::string_view what) const {
    return std::runtime_error(fmt::format("{}: {}", mPlace, what));
}

Script readScript(const Sources& sources, const std::string& name) {
    const auto texts = sources.texts("figures", ".txt");
    std::istringstream stream(named(texts, name));
    Script script;
    std::string heading;
    int number = 0;
    for (std::string line; std::getline(stream, line);) {
        Words words(fmt::format("{}:{}", name, ++number), line);
        if (words.accept("=="))
            heading = words.word();
        else if (!words.atEnd() && !words.accept("#"))
            script[heading].push_back(std::move(words));
    }
    return script;
}

} // namespace maeul::artgen
