#include "walk_view.hpp"

#include "common/theme.hpp"
#include "vignettes/film.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/display/picture_paths.hpp>

#include <QPainter>

namespace maeul::editor {
namespace {

constexpr int zoom = 2;
constexpr int stepMs = 100;

} // namespace

WalkView::WalkView() {
    setObjectName("walk");
    setAccessibleName(tr("Walk cycle"));
    setFixedSize(Film::sizeAt(zoom).width(), standardCell * zoom + 6);
}

void WalkView::load(const Workspace& workspace, const std::string& characterId) {
    const Pack& pack = workspace.working().pack();
    const Sheet* sheet = pack.sheets.get(characterId);
    mSheet = {};
    if (const auto strip = sheet ? stripOf(pack, *sheet, "walk") : std::nullopt) {
        mStrip = *strip;
        mSheet = art::readPicture(workspace.files(), stripPath(pack, characterId, "walk", mStrip))
                     .transform(toQImage)
                     .value_or(QImage());
    }
    update();
}

void WalkView::showEvent(QShowEvent*) {
    mTicker.start(stepMs, Qt::PreciseTimer, this);
}

void WalkView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tile);
    painter.drawRoundedRect(rect(), 7, 7);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (mSheet.isNull()) {
        painter.setPen(theme().text);
        return painter.drawText(rect(), Qt::AlignCenter, tr("Their sheet has no walk."));
    }
    const std::vector<int>& cycle = findAnimation("walk")->cycle;
    const int column = cycle[std::size_t(loopClock() / stepMs) % cycle.size()];
    constexpr int size = standardCell * zoom;
    for (int place = 0; const Facing facing : {Facing::Down, Facing::Left, Facing::Up, Facing::Right}) {
        const Rect frame = frameRect(mStrip, facing, column);
        painter.drawImage(QRect(width() * (2 * place++ + 1) / 8 - size / 2, 0, size, size), mSheet,
                          QRect(frame.x, frame.y, frame.width, frame.height));
    }
}

} // namespace maeul::editor
