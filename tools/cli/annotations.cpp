#include "annotations.hpp"

#include "invocation.hpp"

#include <maeul/base/words.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace maeul::cli {
namespace {

std::string percentEncoded(std::string_view text, const auto& isUnsafe) {
    std::string encoded;
    for (const char c : text)
        encoded += isUnsafe(c) ? fmt::format("%{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
    return encoded;
}

std::string uriOf(const std::string& file) {
    const auto isUnsafe = [](char c) {
        return (c & 0x80) || c <= ' ' || std::string_view("\"#%:<>?[\\]^`{|}").contains(c);
    };
    return concat(file.starts_with('/') ? "file://" : "", percentEncoded(file, isUnsafe));
}

} // namespace

std::string sarifOf(const Problems& problems) {
    Json results = Json::array(), rules = Json::array();
    std::set<std::string_view> codes;
    for (const Problem& problem : problems) {
        const Location& at = problem.location;
        if (codes.insert(problem.code).second)
            rules.push_back({{"id", problem.code}});
        const Json place{{"artifactLocation", {{"uri", uriOf(at.file)}}},
                         {"region", {{"startLine", at.line}, {"startColumn", at.column}}}};
        results.push_back({{"ruleId", problem.code},
                           {"level", nameOf(problem.severity)},
                           {"message", {{"text", problem.message}}},
                           {"locations", Json::array({{{"physicalLocation", place}}})}});
    }
    const Json run{{"tool", {{"driver", {{"name", "maeul"}, {"version", MAEUL_VERSION}, {"rules", rules}}}}},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", results}};
    return Json{{"version", "2.1.0"},
                {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                {"runs", Json::array({run})}}
               .dump(2, ' ', false, Json::error_handler_t::replace) +
           '\n';
}

std::string githubAnnotationsOf(const Problems& problems) {
    const auto endsMessage = [](char c) { return c == '%' || c == '\r' || c == '\n'; };
    const auto endsProperty = [&](char c) { return endsMessage(c) || c == ':' || c == ','; };
    std::string lines;
    for (const Problem& problem : problems)
        lines += fmt::format("::{} file={},line={},col={},title={}::{}\n",
                             problem.severity == Severity::Note ? "notice" : nameOf(problem.severity),
                             percentEncoded(problem.location.file, endsProperty), problem.location.line,
                             problem.location.column, problem.code, percentEncoded(problem.message, endsMessage));
    return lines;
}

std::filesystem::path fromRepositoryRoot(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::canonical(folder, error);
    for (std::filesystem::path root = whole; root.has_relative_path(); root = root.parent_path())
        if (std::filesystem::exists(root / ".git", error))
            return whole.lexically_relative(root);
    return folder;
}

} // namespace maeul::cli
