#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

/// The makings of messages.
namespace maeul {

template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&]<class Part>(const Part& part) {
        if constexpr (std::integral<Part> && !std::same_as<Part, char>)
            text += std::to_string(part);
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

/// Users' text in double quotes: shortened, and with no control character that could act on a terminal.
std::string inQuotes(std::string_view text);

/// Without the empty parts.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// "1 role", "2 roles".
std::string counted(std::size_t count, std::string_view noun);

/// "a", "a and b", "a, b and c".
template <class Words>
std::string listed(const Words& words, std::string_view conjunction = "and") {
    std::string text;
    std::size_t left = std::size(words);
    for (const auto& word : words) {
        text += word;
        --left;
        text += left > 1 ? ", " : left == 1 ? concat(' ', conjunction, ' ') : "";
    }
    return text;
}

/// Finds, among the names it is shown, the one that a misspelt name most likely stands for.
class NearestName {
public:
    explicit NearestName(std::string_view misspelt) : mMisspelt(misspelt) {}

    void consider(std::string_view known);
    /// Empty if none is close.
    std::string_view name() const { return mName; }
    /// "; did you mean "x"?", or else `otherwise` after a semicolon.
    std::string advice(std::string_view otherwise) const;

private:
    std::string_view mMisspelt;
    std::string_view mName;
    std::size_t mDistance = mMisspelt.size() / 3 + 2;
};

} // namespace maeul
