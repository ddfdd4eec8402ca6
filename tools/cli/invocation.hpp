#pragma once

#include "arguments.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/load.hpp>
#include <maeul/display/display.hpp>
#include <maeul/save/save.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/editing.hpp>

#include <nlohmann/json_fwd.hpp>

#include <iosfwd>
#include <stdexcept>

namespace maeul::cli {

using Json = nlohmann::ordered_json;

/// Ends a verb with exit status 1.
using workshop::Refusal;

/// Ends a verb with exit status 2.
struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class Value, class Result = Json>
Result orNull(const std::optional<Value>& value) {
    return value ? Result(*value) : Result();
}

template <class Value>
Value orRefuse(Result<Value> result) {
    if (!result)
        throw Refusal(result.error());
    return std::move(*result);
}

/// One run of a verb: the pack that it reads, and what it has to say.
class Invocation {
public:
    Invocation(const Arguments& given, std::ostream& errors);
    ~Invocation();

    const Arguments& arguments;
    /// For people, and for `--json`. A verb fills whichever `arguments.json` asks for.
    std::string text;
    Json& json() { return *mJson; }
    /// Of the pack's files, by their paths in it; and of other files, as the user named them.
    Problems problems;
    Problems outsideProblems;
    /// What `--json` gives beside the error if the verb is refused.
    Json& detailsOfRefusal() { return *mDetails; }

    /// Loads the pack, with only the parts that the verb needs.
    const Pack& load(LoadOptions options);
    /// The same, for a verb that shows the pack: it goes on after errors, but fails, since its answer may be wrong.
    const Pack& loadToShow(LoadOptions options);
    /// The whole pack, for a verb that edits it.
    workshop::WorkingCopy& openToEdit();
    /// The same, or with --dir a folder of catalogues.
    workshop::WorkingCopy& openTexts();
    const LoadedPack& loaded() const { return *mLoaded; }
    const DiskFiles& files() const { return *mFiles; }
    /// In the language asked for, which may be a pseudo-locale. Its fallbacks are told on standard error at the end.
    Display display();
    void requireWritablePack() const;

    /// Refuses an unknown id, naming the nearest.
    template <class Record>
    Id<Record> find(const Table<Record>&, std::string_view id) const {
        return {findIn(Record::table, id).second};
    }
    std::pair<TableKind, std::uint32_t> findIn(std::initializer_list<TableKind> tables, std::string_view id) const;

    /// Refuses an `--out` that is this file, or is inside the pack's own files and folders.
    void protectInputs(const std::string& input = {}) const;
    void writeOut(std::string_view bytes);
    /// Refuses one that does not open.
    Save readSave(const std::string& file);
    /// With backups, and never over a file that is no good save.
    void writeSave(const std::string& file, std::string_view bytes);
    void refuseOver(std::optional<Problem> failure, const std::string& message);
    /// A line on standard error that a terminal overwrites; nothing elsewhere.
    void showProgress(std::string_view line);

    /// Prints everything and gives the exit status. `problemsAreTheAnswer` puts them on standard output.
    int finish(std::ostream& out, const std::optional<std::string>& refusal);
    bool problemsAreTheAnswer = false;

private:
    void findFolder();

    std::pair<TableKind, std::uint32_t> findIn(TableKind table, std::string_view id) const {
        return findIn({table}, id);
    }

    std::ostream& mErrors;
    std::unique_ptr<Json> mJson;
    std::unique_ptr<Json> mDetails;
    workshop::PackFolder mFolder;
    std::optional<DiskFiles> mFiles;
    std::optional<workshop::WorkingCopy> mWorking;
    workshop::LoadedPackPtr mLoaded;
    /// By key, the language that a text was taken from instead.
    std::map<std::string, std::string> mFallbacks;
};

/// `{"error": ..., "problems": []}`, for a failure before any verb runs.
std::string failureAsJson(std::string_view message);

} // namespace maeul::cli
