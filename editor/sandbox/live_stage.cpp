#include "live_stage.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/text/layout.hpp>

#include <QPainter>
#include <QTimerEvent>

namespace maeul::editor {
namespace {

constexpr int zoom = 2;
constexpr int mouthX = stage::actorFeet.x * zoom;
/// Above the tallest hat.
constexpr int bubbleBottom = 92;
constexpr int margin = 10;

} // namespace

LiveStage::LiveStage(const Sandbox& sandbox) : mSandbox(sandbox), mSpeech(makeParagraph({})) {
    setObjectName("liveStage");
    setAccessibleName(tr("The villager at work; press to talk"));
    setCursor(Qt::PointingHandCursor);
    setFixedSize(Film::sizeAt(zoom));
    mSpeech->setObjectName("speech");
    mSpeech->setParent(this);
    mSpeech->setAlignment(Qt::AlignCenter);
    mSpeech->setAttribute(Qt::WA_TransparentForMouseEvents);
    // It lies on the picture, so it is the same in both themes.
    mSpeech->setStyleSheet("background: white; color: #24262b; border-radius: 8px; padding: 6px 8px;");

    connect(this, &QAbstractButton::clicked, this, [this] { say(Situation::Work); });
    connect(&sandbox, &Sandbox::restarted, this, [this] { mFilm.reset(); });
    connect(&sandbox, &Sandbox::changed, this, [this] { say(mSituation); });
    connect(&sandbox, &Sandbox::ticked, this, &LiveStage::follow);
    connect(&sandbox, &Sandbox::happened, this, &LiveStage::react);
    connect(&sandbox, &Sandbox::popped, this, &LiveStage::pop);
    connect(&sandbox, &Sandbox::chosenChanged, this, [this] {
        follow();
        say(Situation::Greet);
    });
}

void LiveStage::follow() {
    const auto villager = mSandbox.chosen();
    if (!villager)
        return;
    const VignetteChoice choice = vignetteOf(mSandbox.game(), *villager);
    if (mFilm && choice == mChoice)
        return;
    mChoice = choice;
    mFilm.emplace(mSandbox.workspace(), choice, Film::Pops::WhenTold);
    update();
}

void LiveStage::react(const Events& events) {
    for (const Event& event : events)
        if (const auto situation = situationAfter(event.kind); situation && event.villager == mSandbox.chosenId())
            say(*situation);
}

void LiveStage::pop(const std::string& villagerId, const std::string& iconPath) {
    if (!mFilm || villagerId != mSandbox.chosenId())
        return;
    mPoppedIcon = iconPath;
    mFilm->pop(mSandbox.workspace().files(), iconPath, loopClock());
}

std::string LiveStage::poppingIcon() const {
    return mFilm && mFilm->player() && mFilm->momentAt(loopClock(), 1).iconOpacity > 0 ? mPoppedIcon : std::string();
}

void LiveStage::say(Situation situation) {
    mSituation = situation;
    const Game& game = mSandbox.game();
    const auto villager = mSandbox.chosen();
    const std::string_view line = villager ? game.display().say(game.save().villagers[*villager], situation) : "";
    mSpeech->setText(qt(text::keepingWordsWhole(line)));
    mSpeech->setVisible(!line.empty());
    const int wide = std::min(mSpeech->fontMetrics().horizontalAdvance(mSpeech->text()) + 30, width() - 8 * margin);
    const int high = mSpeech->heightForWidth(wide);
    mSpeech->setGeometry(std::max(margin, mouthX - wide / 2), std::max(0, bubbleBottom - high), wide, high);
    update();
}

void LiveStage::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (mFilm)
        mFilm->paint(painter, {}, zoom, loopClock());
    if (hasFocus()) {
        painter.setPen(QPen(theme().accent, 4));
        painter.drawRect(rect());
    }
    if (mSpeech->isVisible()) {
        const int top = mSpeech->geometry().bottom();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygon({{mouthX - 7, top}, {mouthX + 7, top}, {mouthX, top + 10}}));
    }
}

void LiveStage::timerEvent(QTimerEvent* event) {
    if (event->timerId() != mTicker.timerId())
        QAbstractButton::timerEvent(event);
    else if (mFilm && mFilm->hasChanged(loopClock()))
        update();
}

void LiveStage::showEvent(QShowEvent*) {
    mTicker.start(frameIntervalMs, this);
}

void LiveStage::hideEvent(QHideEvent*) {
    mTicker.stop();
}

} // namespace maeul::editor
