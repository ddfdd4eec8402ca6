#pragma once

#include <maeul/art/baker.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::workshop {

/// A folder of baked sheets. It knows which of them are the baker's own, and replaces no others unasked.
class SheetFolder {
public:
    struct Outcome {
        bool wasBaked = false;
        std::vector<std::string> gaps{};
        std::optional<Problem> problem{};
    };

    /// Files go into `folder` below `root`. Problems name them with `shownAs` in front.
    SheetFolder(const DiskFiles& root, std::string folder, std::string shownAs, Sink sink)
        : mRoot(root), mFolder(std::move(folder)), mShownAs(std::move(shownAs)), mSink(std::move(sink)) {}

    /// Bakes a plan unless its sheet is up to date. `stamp` says what it is made from.
    Result<Outcome> update(const art::BakePlan& plan, Stamp stamp, bool force, bool isNamed) const;

    std::vector<std::string> list() const { return mRoot.list(mFolder).value_or(std::vector<std::string>()); }
    FileContent read(const std::string& name) const { return mRoot.read(pathOf(name)); }
    std::optional<Problem> write(const std::string& name, std::string_view bytes) const;
    Location locationOf(const std::string& name) const { return {mShownAs + '/' + name}; }

private:
    std::string pathOf(const std::string& name) const { return mFolder + '/' + name; }
    bool isAsStamped(const Stamp& stamp, const std::string& name) const;

    const DiskFiles& mRoot;
    std::string mFolder;
    std::string mShownAs;
    Sink mSink;
};

} // namespace maeul::workshop
