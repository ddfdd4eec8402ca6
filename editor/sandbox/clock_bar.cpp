#include "clock_bar.hpp"

#include "sandbox.hpp"

#include "common/widgets.hpp"

#include <QBoxLayout>

namespace maeul::editor {
namespace {

struct Skip {
    const char* name;
    QString text;
    std::int64_t ms;
    Qt::Key key;
};

} // namespace

QWidget* makeClockBar(Sandbox& sandbox) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->setSpacing(4);
    QLabel* time = makeLabel({}, 1.15, true);
    time->setObjectName("time");
    QToolButton* pause = makeButton(Sandbox::tr("Pause"), "pause", Sandbox::tr("Stop or start the clock (Ctrl+P)"));
    pause->setCheckable(true);
    clickOn(pause, Qt::CTRL | Qt::Key_P);
    row->addWidget(time);
    row->addSpacing(8);
    row->addWidget(pause);
    row->addSpacing(8);
    QObject::connect(pause, &QToolButton::clicked, &sandbox, &Sandbox::setPaused);
    QObject::connect(&sandbox, &Sandbox::ticked, bar, [&sandbox, time, pause] {
        time->setText(sandbox.timeText(sandbox.recording().now()));
        pause->setChecked(sandbox.isPaused());
    });

    for (const Skip& skip : {Skip{"rewind", Sandbox::tr("Rewind"), -hourMs, Qt::Key_0},
                             {"skipMinute", Sandbox::tr("+1 min"), minuteMs, Qt::Key_1},
                             {"skipHour", Sandbox::tr("+1 hour"), hourMs, Qt::Key_2},
                             {"skipNight", Sandbox::tr("+8 hours"), 8 * hourMs, Qt::Key_3},
                             {"skipDay", Sandbox::tr("+1 day"), dayMs, Qt::Key_4},
                             {"skipWeek", Sandbox::tr("+1 week"), 7 * dayMs, Qt::Key_5}}) {
        const QKeySequence keys(Qt::ALT | skip.key);
        const QString tip = skip.ms < 0 ? Sandbox::tr("Set the clock back an hour, as a player might (%1)")
                                        : Sandbox::tr("Skip ahead (%1)");
        QToolButton* button = makeButton(skip.text, skip.name, tip.arg(keys.toString(QKeySequence::NativeText)));
        clickOn(button, keys);
        QObject::connect(button, &QToolButton::clicked, &sandbox, [&sandbox, ms = skip.ms] { sandbox.skip(ms); });
        row->addWidget(button);
    }
    return bar;
}

} // namespace maeul::editor
