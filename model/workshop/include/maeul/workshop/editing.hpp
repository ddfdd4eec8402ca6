#pragma once

#include <maeul/workshop/json_editor.hpp>
#include <maeul/workshop/working_copy.hpp>

#include <stdexcept>

namespace maeul::workshop {

/// Abandons what is being done. Its sentence says why.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// How a file that has a layout in `maeul.json` is seen. One edit must see each file in only one way.
enum class Seen { InOurShape, AsWritten };

/// An Edit in the making. The working copy is not touched.
class Editing {
public:
    explicit Editing(const WorkingCopy& working)
        : mWorking(working), mFiles(working.files()), mLoaded(working.loaded()) {}

    /// These are as of the last `settle`, and Values from before one must not be changed after it.
    const LoadedPack& loaded() const { return *mLoaded; }
    const LoadedPackPtr& loadedPtr() const { return mLoaded; }
    const Pack& pack() const { return *mLoaded->pack; }
    const PackFiles& files() const { return mFiles; }

    /// Refuses a file that is missing or does not parse.
    JsonEditor& json(const std::string& path, Seen seen = Seen::InOurShape);
    JsonEditor& json(json::Value inFile) { return json(inFile.document().path()); }
    /// Writes or deletes a whole file, in place of any changes to its JSON.
    void write(const std::string& path, Content content);
    /// Takes the changes so far along. Refuses to replace a file.
    void move(const std::string& from, const std::string& to);

    /// Loads the pack with the changes so far, for an edit that builds on them.
    void settle();
    /// Bakes these characters in the edit, unless their sheets are another program's. Gives the baker's problems.
    Problems bake(const std::vector<std::string>& ids);
    /// Sheets of ours follow their definitions.
    Edit finish(std::string title);

private:
    void flush();
    void bakeChangedLooks();

    const WorkingCopy& mWorking;
    PackFiles mFiles;
    LoadedPackPtr mLoaded;
    std::vector<LoadedPackPtr> mEarlier;
    std::map<std::string, JsonEditor> mEditors;
    /// The files that were changed, with their splices if that was done once and by a JsonEditor.
    std::map<std::string, std::optional<std::vector<Splice>>> mChanged;
    bool mIsSettled = true;
};

/// An Edit without files if nothing would change.
Result<Edit> makeEdit(const WorkingCopy& working, std::string title, const std::function<void(Editing&)>& changes);

/// Sets a value of any JSON file of the pack, making the objects on the way, or deletes it. A last key of `-` adds to
/// a list. In a list of records, an id may stand for an index.
Result<Edit> setValue(const WorkingCopy& working, const std::string& file, const json::Path& path,
                      const std::optional<json::Tree>& content, Seen seen = Seen::InOurShape);

} // namespace maeul::workshop
