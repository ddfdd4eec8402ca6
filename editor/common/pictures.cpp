#include "pictures.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/display/villager.hpp>

#include <QIconEngine>
#include <QPainter>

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

} // namespace

QImage toQImage(const art::Image& image) {
    const QImage view(reinterpret_cast<const uchar*>(image.pixels().data()), image.width(), image.height(),
                      QImage::Format_RGBA8888);
    return view.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QIcon pixelIcon(const QImage& image) {
    return QIcon(new PixelIconEngine(image));
}

const QIcon& Pictures::icon(const std::string& path) const {
    const auto [entry, isNew] = mIcons.try_emplace(path);
    if (isNew && !path.empty())
        entry->second = iconOf(art::readPicture(mFiles, path));
    return entry->second;
}

const QIcon& Pictures::portrait(const Candidate& candidate) const {
    return portrait(characterIdOf(*mPack, candidate));
}

const QIcon& Pictures::portrait(std::string_view characterId) const {
    const auto [entry, isNew] = mPortraits.try_emplace(std::string(characterId));
    if (const auto window = isNew ? portraitRect(*mPack, characterId) : std::nullopt)
        entry->second = iconOf(art::drawPortrait(*mPack, mFiles, characterId, window->width));
    return entry->second;
}

} // namespace maeul::editor
