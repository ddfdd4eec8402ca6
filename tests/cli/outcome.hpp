#pragma once

#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include "cli/command_line.hpp"

#include <maeul/base/words.hpp>

#include <iterator>
#include <sstream>

namespace maeul::test {

inline Strings wordsOf(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// A JSON value on one line, without its quotes.
inline std::string flat(json::Value value) {
    const bool isObject = value.is(json::Type::Object);
    if (!isObject && !value.is(json::Type::Array))
        return std::string(value.is(json::Type::String) ? value.string() : value.raw());
    std::string text;
    for (const json::Value member : value)
        text += concat(text.empty() ? "" : ", ", member.key(), isObject ? ": " : "", flat(member));
    return isObject ? concat('{', text, '}') : concat('[', text, ']');
}

struct Outcome {
    explicit Outcome(Strings words) {
        std::ostringstream outStream, errorStream;
        status = cli::run(std::move(words), outStream, errorStream);
        out = outStream.str();
        errors = errorStream.str();
    }

    /// The members of the one object on standard output, each on one line.
    std::map<std::string, std::string> json() const {
        const json::Document document("out", {out});
        INFO(out << errors);
        REQUIRE((document.root().is(json::Type::Object) && document.problems().empty()));
        std::map<std::string, std::string> members;
        for (const json::Value member : document.root())
            members[std::string(member.key())] = flat(member);
        return members;
    }

    int status;
    std::string out;
    std::string errors;
};

/// A word that starts with @ is a file in the folder.
inline Strings wordsIn(const Scratch& folder, const std::string& line) {
    Strings words = wordsOf(line);
    for (std::string& word : words)
        if (word.starts_with('@'))
            word = toUtf8(folder.files().pathOf(word.substr(1)));
    return words;
}

/// Runs a line on a pack, with the files of its folder.
inline Outcome maeul(const Scratch& pack, const std::string& line) {
    Strings words = wordsIn(pack, line);
    words.insert(words.end(), {"--pack", toUtf8(pack.path())});
    return Outcome(std::move(words));
}

/// Runs a line on the shipped pack, with the files of `folder`.
inline Outcome onShipped(const Scratch& folder, const std::string& line) {
    Strings words = wordsIn(folder, line);
    words.insert(words.end(), {"--pack", toUtf8(shippedPack())});
    return Outcome(std::move(words));
}

} // namespace maeul::test
