#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/json/document.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace maeul::workshop {

using Ids = std::set<std::string, std::less<>>;
using Words = std::initializer_list<std::string_view>;

/// A repository's JSON files, by what each looks like. Each map is by folder.
struct Survey {
    using Folders = std::map<std::string, std::vector<json::Value>>;

    /// Refuses a folder with too many files. Links, hidden folders and those of builds and packages are passed over.
    explicit Survey(const DiskFiles& files);

    /// Under the folder that holds a file, or a folder, for each language.
    Folders catalogues;
    Folders sheets;
    Folders characters;
    /// Each save's list of villagers.
    Folders saves;
    std::vector<json::Value> others;
    /// The first problem of each file that is not JSON.
    Problems unreadable;

private:
    std::vector<json::DocumentPtr> mDocuments;
};

/// The settings so far, and what later steps need to know of earlier ones.
struct Proposal {
    nlohmann::ordered_json settings = nlohmann::ordered_json::object();
    std::vector<std::string> guesses;
    Ids candidates;
    Ids roles;
    Ids personas;
};

/// The folder with the most files; null if there is none.
const Survey::Folders::value_type* fullestOf(const Survey::Folders& folders);
std::string folderOf(const std::string& path);
std::string stemOfFile(const std::string& path);
/// Whatever the case of the text.
bool mentionsAny(std::string_view text, Words words);

/// False if there is no roster.
bool proposeTables(const Survey& survey, Proposal& proposal);
void proposeTexts(const Survey& survey, Proposal& proposal);

} // namespace maeul::workshop
