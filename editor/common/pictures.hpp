#pragma once

#include <maeul/art/image.hpp>
#include <maeul/content/pack.hpp>
#include <maeul/workshop/pack_files.hpp>

#include <QIcon>
#include <QImage>

#include <future>
#include <map>

namespace maeul::editor {

QImage toQImage(const art::Image& image);

/// An icon that is scaled once, straight to device pixels, and never smoothed.
QIcon pixelIcon(const QImage& image);

/// A pack's icons and portraits, decoded when first asked for. One that cannot be read is a null icon.
class Pictures {
public:
    Pictures(PackPtr pack, workshop::PackFiles files) : mPack(std::move(pack)), mFiles(std::move(files)) {}

    /// For a pack whose pictures are the same as before: those that are decoded are kept.
    void carryOver(PackPtr pack, workshop::PackFiles files) {
        mPack = std::move(pack);
        mFiles = std::move(files);
    }

    /// For a pack whose pictures may differ: all are forgotten, and a new edition begins.
    void renew(PackPtr pack, workshop::PackFiles files);
    int edition() const { return mEdition; }

    /// Starts on the roster's first screen of portraits on another core, while this one builds the window.
    void decodeAhead();

    const QIcon& icon(const std::string& path) const;
    const QIcon& portrait(const Candidate& candidate) const;
    const QIcon& portrait(std::string_view characterId) const;
    /// The rows of a character's walk, one for each facing; null if they have none.
    const QImage& walk(const std::string& characterId) const;

private:
    PackPtr mPack;
    workshop::PackFiles mFiles;
    int mEdition = 0;
    mutable std::map<std::string, QIcon> mIcons;
    mutable std::map<std::string, QIcon> mPortraits;
    mutable std::map<std::string, QImage> mWalks;
    mutable std::future<std::map<std::string, QImage>> mAhead;
};

} // namespace maeul::editor
