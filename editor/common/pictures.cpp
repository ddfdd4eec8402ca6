#include "pictures.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/display/animations.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

#include <QIconEngine>
#include <QPainter>

#include <ranges>

namespace maeul::editor {
namespace {

class PixelIconEngine : public QIconEngine {
public:
    explicit PixelIconEngine(QImage image) : mImage(std::move(image)) {}

    QIconEngine* clone() const override { return new PixelIconEngine(mImage); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override {
        painter->save();
        painter->setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
        painter->drawImage(rect, mImage);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override {
        return QPixmap::fromImage(mImage.scaled(size, Qt::KeepAspectRatio, Qt::FastTransformation));
    }

private:
    QImage mImage;
};

QIcon iconOf(const Result<art::Image>& image) {
    return image ? pixelIcon(toQImage(*image)) : QIcon();
}

QImage portraitOf(const Pack& pack, const Files& files, std::string_view characterId) {
    const auto window = portraitRect(pack, characterId);
    return window ? art::drawPortrait(pack, files, characterId, window->width).transform(toQImage).value_or(QImage())
                  : QImage();
}

} // namespace

QImage toQImage(const art::Image& image) {
    const QImage view(reinterpret_cast<const uchar*>(image.pixels().data()), image.width(), image.height(),
                      QImage::Format_RGBA8888);
    return view.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QIcon pixelIcon(const QImage& image) {
    return QIcon(new PixelIconEngine(image));
}

void Pictures::renew(PackPtr pack, workshop::PackFiles files) {
    const int next = mEdition + 1;
    *this = Pictures(std::move(pack), std::move(files));
    mEdition = next;
}

void Pictures::decodeAhead() {
    static constexpr std::size_t firstScreen = 36;
    mAhead = std::async([pack = mPack, files = mFiles.fresh()] {
        std::map<std::string, QImage> portraits;
        for (const Id<Candidate> id : pack->displayOrder | std::views::take(firstScreen)) {
            const std::string characterId(characterIdOf(*pack, pack->candidates[id]));
            portraits[characterId] = portraitOf(*pack, files, characterId);
        }
        return portraits;
    });
}

const QIcon& Pictures::icon(const std::string& path) const {
    const auto [entry, isNew] = mIcons.try_emplace(path);
    if (isNew && !path.empty())
        entry->second = iconOf(art::readPicture(mFiles, path));
    return entry->second;
}

const QImage& Pictures::walk(const std::string& characterId) const {
    const auto [entry, isNew] = mWalks.try_emplace(characterId);
    const Sheet* sheet = isNew ? mPack->sheets.get(characterId) : nullptr;
    if (const auto strip = sheet ? stripOf(*mPack, *sheet, "walk") : std::nullopt) {
        const Rect first = frameRect(*strip, Facing::Up, 0);
        entry->second = art::readPicture(mFiles, stripPath(*mPack, characterId, "walk", *strip))
                            .transform(toQImage)
                            .value_or(QImage())
                            .copy(first.x, first.y, first.width * strip->frames, first.height * strip->rows);
    }
    return entry->second;
}

const QIcon& Pictures::portrait(const Candidate& candidate) const {
    return portrait(characterIdOf(*mPack, candidate));
}

const QIcon& Pictures::portrait(std::string_view characterId) const {
    if (mAhead.valid())
        for (const auto& [id, image] : mAhead.get())
            if (!image.isNull())
                mPortraits[id] = pixelIcon(image);
    const auto [entry, isNew] = mPortraits.try_emplace(std::string(characterId));
    if (const QImage image = isNew ? portraitOf(*mPack, mFiles, characterId) : QImage(); !image.isNull())
        entry->second = pixelIcon(image);
    return entry->second;
}

} // namespace maeul::editor
