#include "play_views.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/villager.hpp>
#include <maeul/story/views.hpp>
#include <maeul/text/layout.hpp>

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace maeul::editor {
namespace {

constexpr int dialSize = 26;

QListWidget* makeList(const QString& name, const QString& title, int iconSize) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setIconSize({iconSize, iconSize});
    list->setSpacing(1);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return list;
}

QListWidgetItem* addRow(QListWidget& list, const QString& text, const QIcon& icon = {}) {
    return new QListWidgetItem(icon, qt(text::keepingWordsWhole(text.toStdString())), &list);
}

QIcon dialOf(int filled, int segments) {
    QPixmap dial(dialSize * 2, dialSize * 2);
    dial.fill(Qt::transparent);
    QPainter painter(&dial);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 2));
    constexpr int wholeTurn = 360 * 16;
    for (int segment = 0; segment < segments; ++segment) {
        painter.setBrush(segment < filled ? theme().good : theme().panel);
        const QRect circle = dial.rect().adjusted(2, 2, -2, -2);
        segments == 1 ? painter.drawEllipse(circle)
                      : painter.drawPie(circle, wholeTurn / 4 - segment * wholeTurn / segments, -wholeTurn / segments);
    }
    return dial;
}

QString textOf(const json::Tree& value) {
    return qt(value.plain());
}

} // namespace

PlayViews::PlayViews(StoryModel& model)
    : mModel(model),
      mScenes(makeList("scenes", tr("Scenes"), detailPortraitSize)),
      mJournal(makeList("journal", tr("Journal"), dialSize)),
      mObstacles(new QTreeWidget),
      mBriefing(new QPlainTextEdit) {
    mObstacles->setObjectName("obstacles");
    mObstacles->setAccessibleName(tr("Why did this not fire?"));
    mObstacles->setHeaderLabels({tr("Event"), tr("Why did this not fire?")});
    mObstacles->setRootIsDecorated(false);
    mObstacles->setWordWrap(true);
    mBriefing->setObjectName("briefing");
    mBriefing->setAccessibleName(tr("Briefing"));
    mBriefing->setReadOnly(true);
    auto* play = new QWidget;
    auto* column = new QVBoxLayout(play);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(mJournal, 1);
    column->addWidget(mScenes, 2);
    setDocumentMode(true);
    addTab(play, tr("Play-test"));
    addTab(mObstacles, tr("Why not?"));
    addTab(mBriefing, tr("Briefing"));
    connect(&model, &StoryModel::played, this, [this] {
        showScenes();
        showJournal();
        showObstacles();
        mBriefing->setPlainText(mModel.playtest() ? qt(mModel.view("briefing").text()) : QString());
    });
}

void PlayViews::explain(int event) {
    mObstacles->setCurrentItem(mObstacles->topLevelItem(event));
    setCurrentWidget(mObstacles);
}

void PlayViews::addToScenes(const Event& event) {
    const Pack& pack = mModel.workspace.pack();
    const json::Tree details = story::inWords(mModel.workspace.display(), event.details);
    const std::string_view speaker = details["speaker"].string();
    const Candidate* candidate = pack.candidates.get(speaker);
    const Pictures& pictures = mModel.workspace.pictures();
    if (event.is("page") || event.is("intro") || event.is("beat")) {
        addRow(*mScenes, mModel.wordsOf(event), candidate ? pictures.portrait(*candidate) : pictures.portrait(speaker));
    } else if (event.is("ending")) {
        addRow(*mScenes, tr("The end: %1").arg(textOf(details["title"])) + '\n' + textOf(details["text"]))
            ->setFont(scaledFont(font(), 1, true));
    } else {
        const QString kind = event.details.has("story") ? qt(event.subject) + ": " : QString();
        QListWidgetItem* row = addRow(*mScenes, kind + mModel.wordsOf(event));
        row->setForeground(theme().muted);
        row->setToolTip(details.isContainer() ? toolTipOf(qt(details.text())) : QString());
    }
}

void PlayViews::showScenes() {
    mScenes->clear();
    if (!mModel.playtest())
        return void(addRow(
            *mScenes, tr("The story can be played once it and the pack have no errors, and there is an economy.")));
    const workshop::Playtest& test = *mModel.playtest();
    if (test.events().empty())
        addRow(*mScenes, tr("Press Next turn to begin. The player has gold enough for anyone."));
    for (std::size_t step = 0, turn = 0; step < test.events().size(); ++step) {
        if (std::get<Command>(test.replay().steps[step].action).details["do"].string() == "turn") {
            QListWidgetItem* heading = addRow(*mScenes, tr("Turn %1").arg(++turn));
            heading->setFont(scaledFont(font(), 0.92, true));
            heading->setForeground(theme().accent);
        }
        for (const Event& event : test.events()[step])
            if (!event.is("saveDue"))
                addToScenes(event);
    }
    mScenes->scrollToBottom();
}

void PlayViews::showJournal() {
    mJournal->clear();
    const json::Tree journal = mModel.view("journal");
    for (const auto& [key, clock] : journal["clocks"].members())
        addRow(*mJournal,
               QString("%1  %2/%3").arg(textOf(clock["title"]), textOf(clock["filled"]), textOf(clock["segments"])),
               dialOf(int(clock["filled"].whole()), int(clock["segments"].whole())))
            ->setToolTip(toolTipOf(textOf(clock["full"])));
    for (const auto& [key, quest] : journal["quests"].members()) {
        const bool isDone = quest["isDone"] == json::Tree(true);
        const QString progress =
            quest["goal"].whole() > 0 ? QString("  %1/%2").arg(textOf(quest["progress"]), textOf(quest["goal"])) : "";
        addRow(*mJournal, textOf(quest["title"]) + progress + (isDone ? "  ✓" : '\n' + textOf(quest["text"])),
               dialOf(isDone ? 1 : 0, 1));
    }
}

QString PlayViews::reasonOf(const json::Tree& event) const {
    QStringList unmet;
    for (const auto& [key, condition] : event["unmet"].members())
        unmet << textOf(condition);
    const QString needs = unmet.isEmpty() ? QString() : tr("It needs %1.").arg(unmet.join(", "));
    const std::string_view obstacle = event["obstacle"].string();
    if (obstacle == "done" || obstacle == "this-turn" || (obstacle == "ended" && event["hasFired"] == json::Tree(true)))
        return obstacle == "this-turn" ? tr("It fired this turn.") : tr("It has fired.");
    if (obstacle == "ended")
        return tr("The story has ended.");
    if (obstacle == "trigger")
        return (tr("It waits for: %1.").arg(textOf(event["trigger"])) + '\n' + needs).trimmed();
    if (obstacle == "outranked")
        return tr("Another rest, travel or idle event took this turn.");
    return obstacle == "crowded" ? tr("This turn had its 32 events.")
           : obstacle.empty()    ? tr("It is ready for the next turn.")
                                 : needs;
}

void PlayViews::showObstacles() {
    const int current = mObstacles->currentIndex().row();
    mObstacles->clear();
    for (const json::Tree obstacles = mModel.view("obstacles"); const auto& [key, event] : obstacles.members()) {
        auto* row = new QTreeWidgetItem(mObstacles, QStringList{textOf(event["id"]), reasonOf(event)});
        row->setForeground(0, event["hasFired"] == json::Tree(true) ? theme().good : theme().text);
        row->setToolTip(1, toolTipOf(row->text(1)));
    }
    mObstacles->setCurrentItem(mObstacles->topLevelItem(current));
}

} // namespace maeul::editor
