#include "survey.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/editing.hpp>
#include <maeul/workshop/parallel.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

namespace fs = std::filesystem;
using json::Type;
using json::Value;

constexpr std::size_t mostFiles = 50'000;

std::vector<std::string> jsonFilesBelow(const fs::path& root) {
    constexpr auto generated = std::to_array<std::string_view>(
        {"node_modules", "build", "dist", "out", "target", "coverage", "Library", "Pods"});
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.') || std::ranges::contains(generated, name))
            entry.disable_recursion_pending();
        else if (name.ends_with(".json") && !entry->is_symlink(error) && entry->is_regular_file(error))
            paths.push_back(toUtf8(entry->path().lexically_relative(root)));
        if (paths.size() > mostFiles)
            throw Refusal(concat("there are more than ", mostFiles, " JSON files here; name the game's own folder"));
    }
    std::ranges::sort(paths);
    return paths;
}

bool isLanguageTag(std::string_view name) {
    const std::string_view language = name.substr(0, name.find_first_of("-_"));
    constexpr auto others = std::to_array<std::string_view>({"ai", "db", "fx", "js", "ts", "ui"});
    return language.size() == 2 && !std::ranges::contains(others, language) && name.size() <= 10 &&
           std::ranges::all_of(language, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool holdsOnlyTexts(Value value) {
    return value.isContainer() ? std::ranges::all_of(value, holdsOnlyTexts) : value.is(Type::String);
}

Value villagersIn(Value value, int depth = 0) {
    constexpr int deepest = 4;
    const auto isVillager = [](Value one) {
        return one["role"] && (one["rosterId"] || one["gatheredAt"] || one["status"]) && one["id"];
    };
    if (value.is(Type::Array))
        return std::ranges::any_of(value, isVillager) ? value : Value();
    for (const Value member : depth < deepest ? value : Value())
        if (const Value found = villagersIn(member, depth + 1))
            return found;
    return {};
}

} // namespace

Survey::Survey(const DiskFiles& files) {
    const std::vector<std::string> paths = jsonFilesBelow(files.root());
    mDocuments.resize(paths.size());
    forEachInParallel(paths.size(), [&](std::size_t i) { mDocuments[i] = json::readDocument(files, paths[i]); });
    for (const json::DocumentPtr& document : mDocuments) {
        const Value root = document->root();
        const std::string folder = folderOf(document->path());
        const bool isTexts = root.is(Type::Object) && holdsOnlyTexts(root);
        if (root.is(Type::Object) && isLanguageTag(stemOfFile(document->path())))
            catalogues[folder].push_back(root);
        else if (isTexts && isLanguageTag(folder.substr(folder.rfind('/') + 1)))
            catalogues[folderOf(folder)].push_back(root);
        else if (root["portrait"].is(Type::Object))
            sheets[folder].push_back(root);
        else if (root["layers"].is(Type::Array) && root["bodyType"])
            characters[folder].push_back(root);
        else if (const Value villagers = villagersIn(root))
            saves[folder].push_back(villagers);
        else if (root)
            others.push_back(root);
        else
            unreadable.push_back(document->problems().front());
    }
}

const Survey::Folders::value_type* fullestOf(const Survey::Folders& folders) {
    const auto fullest = std::ranges::max_element(folders, {}, [](const auto& folder) { return folder.second.size(); });
    return fullest == folders.end() ? nullptr : &*fullest;
}

std::string folderOf(const std::string& path) {
    return !path.contains('/') ? "." : path.substr(0, path.rfind('/'));
}

std::string stemOfFile(const std::string& path) {
    return toUtf8(pathFromUtf8(path).stem());
}

bool mentionsAny(std::string_view text, Words words) {
    const auto lower = [](unsigned char c) { return char(std::tolower(c)); };
    return std::ranges::any_of(
        words, [&](std::string_view word) { return !std::ranges::search(text, word, {}, lower).empty(); });
}

} // namespace maeul::workshop
