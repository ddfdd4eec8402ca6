#include "village_page.hpp"

#include "day_timeline.hpp"
#include "map_view.hpp"
#include "memory_panel.hpp"

#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSplitter>

namespace maeul::editor {

VillagePage::VillagePage(Workspace& workspace)
    : mModel(new DayModel(workspace, this)),
      mMap(new MapView(*mModel)),
      mUnplayable(makeMutedLabel(tr("The pack has errors, or no economy. The problems say more."))),
      mContent(new QWidget),
      mSeason(new QComboBox),
      mWeather(new QComboBox),
      mSpeed(new QComboBox),
      mPlay(makeButton(tr("Play"), "play")),
      mScrubber(new QSlider(Qt::Horizontal)),
      mTime(makeLabel({}, 1.2, true)) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(mMap);
    splitter->addWidget(new DayTimeline(*mModel));
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({620, 380});
    auto* left = new QVBoxLayout;
    left->addLayout(makeControls());
    left->addWidget(splitter, 1);
    auto* columns = new QHBoxLayout(mContent);
    columns->setContentsMargins(12, 10, 0, 12);
    columns->addLayout(left, 1);
    columns->addWidget(new MemoryPanel(*mModel));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mContent);
    layout->addWidget(mUnplayable, 0, Qt::AlignCenter);
    mUnplayable->setObjectName("unplayable");
    setFocusProxy(mScrubber);

    mTicker.setInterval(33);
    connect(&mTicker, &QTimer::timeout, this, &VillagePage::tick);
    connect(mModel, &DayModel::reloaded, this, &VillagePage::showChoices);
    connect(mModel, &DayModel::changed, this, &VillagePage::showTime);
    new WhileShown(this, workspace, [this] { mModel->reload(); }, [this] { mModel->forget(); });
}

QLayout* VillagePage::makeControls() {
    auto* row = new QHBoxLayout;
    for (const auto& [widget, name, title] : {std::tuple<QWidget*, const char*, QString>(mSpeed, "speed", tr("Speed")),
                                              {mScrubber, "minute", tr("Time of day")},
                                              {mSeason, "season", tr("Season")},
                                              {mWeather, "weather", tr("Weather")}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(title);
    }
    for (const int speed : {1, 4, 16})
        mSpeed->addItem(QString("×%1").arg(speed), speed);
    mTime->setObjectName("time");
    mTime->setMinimumWidth(mTime->fontMetrics().horizontalAdvance("00:000"));
    mPlay->setCheckable(true);
    mScrubber->setSingleStep(5);
    mScrubber->setPageStep(60);
    for (QWidget* widget : std::initializer_list<QWidget*>{mPlay, mSpeed, mTime, mScrubber, mSeason, mWeather})
        row->addWidget(widget, widget == mScrubber ? 1 : 0);
    for (QComboBox* box : {mSeason, mWeather})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    connect(mScrubber, &QSlider::valueChanged, mModel, &DayModel::seek);
    connect(mSeason, &QComboBox::activated, this, [this](int index) { mModel->setSeason(Season(index)); });
    connect(mWeather, &QComboBox::activated, this, [this](int index) {
        mModel->setWeather(index == 0 ? std::nullopt : std::optional(village::Weather(index - 1)));
    });
    connect(mPlay, &QToolButton::toggled, this, [this](bool isPlaying) {
        mSinceTick.start();
        isPlaying ? mTicker.start() : mTicker.stop();
    });
    return row;
}

void VillagePage::showChoices() {
    const workshop::DayPreview* preview = mModel->preview();
    mContent->setVisible(preview != nullptr);
    mUnplayable->setVisible(!preview);
    if (!preview)
        return;
    const Display& display = mModel->workspace.display();
    QStringList seasons, weathers{tr("The date's weather")};
    for (std::size_t i = 0; i < namesOf(Season{}).size(); ++i)
        seasons << qt(village::nameOf(display, Season(i)));
    for (std::size_t i = 0; i < namesOf(village::Weather{}).size(); ++i)
        weathers << qt(village::nameOf(display, village::Weather(i)));
    for (const auto& [box, names] : {std::pair(mSeason, seasons), {mWeather, weathers}})
        for (int row = 0; row < names.size(); ++row)
            row < box->count() ? box->setItemText(row, names[row]) : box->addItem(names[row]);
    const QSignalBlocker blocker(mScrubber);
    mScrubber->setRange(preview->firstMinute(), preview->lastMinute());
}

void VillagePage::showTime() {
    if (!mModel->preview())
        return;
    const int minute = mModel->preview()->day().clock().minute;
    mScrubber->setValue(minute);
    mTime->setText(qt(workshop::clockFace(minute)));
}

void VillagePage::tick() {
    const auto elapsed = int(std::min<qint64>(mSinceTick.restart(), 1000));
    mPlay->setChecked(mModel->run(elapsed * mSpeed->currentData().toInt()));
    mMap->update();
}

void VillagePage::hideEvent(QHideEvent*) {
    mPlay->setChecked(false);
}

void VillagePage::reveal(workshop::RecordRef record) {
    if (record.table == TableKind::Roster)
        mModel->choose(std::string(idOf(mModel->workspace.pack(), record)));
}

} // namespace maeul::editor
