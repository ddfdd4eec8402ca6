#include <maeul/json/pointer.hpp>

#include <algorithm>

namespace maeul::json {

std::optional<Path> parsePointer(std::string_view pointer) {
    if (!pointer.empty() && !pointer.starts_with('/'))
        return std::nullopt;
    Path path;
    for (std::size_t i = 0; i < pointer.size(); ++i) {
        const std::string_view escape = pointer.substr(i, 2);
        if (pointer[i] == '/')
            path.emplace_back();
        else if (pointer[i] != '~')
            path.back() += pointer[i];
        else if (escape == "~0" || escape == "~1")
            path.back() += pointer[++i] == '0' ? '~' : '/';
        else
            return std::nullopt;
    }
    return path;
}

void appendToPointer(std::string& pointer, std::string_view key) {
    pointer += '/';
    for (const char& c : key)
        pointer += c == '~' ? "~0" : c == '/' ? "~1" : std::string_view(&c, 1);
}

std::string pointerOf(std::span<const std::string> path) {
    std::string pointer;
    for (const std::string& key : path)
        appendToPointer(pointer, key);
    return pointer;
}

Value valueAt(Value root, std::span<const std::string> path) {
    for (const std::string& key : path) {
        std::size_t index = 0;
        root = root.is(Type::Array) ? *std::ranges::find_if(root, [&](Value) { return std::to_string(index++) == key; })
                                    : root[key];
    }
    return root;
}

std::string generalised(std::string_view pointer) {
    Path path = parsePointer(pointer).value_or(Path());
    for (std::string& key : path)
        if (!key.empty() && key.find_first_not_of("0123456789") == std::string::npos)
            key = "*";
    return pointerOf(path);
}

} // namespace maeul::json
