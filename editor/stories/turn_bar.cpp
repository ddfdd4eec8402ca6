#include "turn_bar.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <maeul/economy/part_turn.hpp>
#include <maeul/village/village.hpp>

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QSaveFile>

namespace maeul::editor {
namespace {

QString nameOfPlace(const Display& display, const std::string& id) {
    const village::Village* village = village::villageOf(display.pack());
    if (const village::Site* site = village ? village->map->sites().get(id) : nullptr)
        return qt(nameOf(display, *site));
    for (const TableKind table : {TableKind::Worksites, TableKind::Mines, TableKind::Dungeons})
        if (const auto index = display.pack().table(table).ids.find(id))
            return qt(nameOf(display, workshop::RecordRef{table, *index}));
    return qt(id);
}

std::string chosenIn(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

TurnBar::TurnBar(StoryModel& model)
    : mModel(model),
      mPlace(new QComboBox),
      mFight(new QComboBox),
      mCandidate(new QComboBox),
      mMessage(new QLineEdit),
      mMore(new QLineEdit),
      mReply(new QLineEdit),
      mNextDay(makeButton(tr("End the day"), "endDay")),
      mBack(makeButton(tr("Step back"), "stepBack")),
      mRefusal(makeParagraph({})) {
    using Input = std::tuple<QWidget*, const char*, QString>;
    for (const auto& [widget, name, title] : {Input(mPlace, "place", tr("Where the party goes")),
                                              {mFight, "fight", tr("How the fight ends")},
                                              {mCandidate, "candidate", tr("Whom to recruit")},
                                              {mMessage, "message", tr("The player says")},
                                              {mMore, "more", tr(R"(More, such as "rest": "long")")},
                                              {mReply, "reply", tr(R"(The reply, with tags: [story: event="id"])")}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(title);
        widget->setToolTip(toolTipOf(title));
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (auto* line = qobject_cast<QLineEdit*>(widget))
            line->setPlaceholderText(title);
    }
    for (const auto& [title, report] : {std::pair(tr("Not yet fought"), ""),
                                        {tr("Fight it out"), "play"},
                                        {tr("Victory"), "victory"},
                                        {tr("Defeat"), "defeat"},
                                        {tr("Flee"), "flee"}})
        mFight->addItem(title, QString(report));
    mRefusal->setObjectName("refusal");
    QToolButton* turn = makeButton(tr("Next turn"), "turn");
    QToolButton* recruit = makeButton(tr("Recruit"), "recruit");
    QToolButton* reply = makeButton(tr("Reply"), "sendReply", tr("As the Game Master"));
    QToolButton* restart = makeButton(tr("Start over"), "restart");
    QToolButton* save = makeButton(tr("Save replay…"), "saveReplay");

    connect(turn, &QToolButton::clicked, this, &TurnBar::playTurn);
    connect(recruit, &QToolButton::clicked, this,
            [this] { play({.verb = Verb::Recruit, .target = chosenIn(*mCandidate)}); });
    connect(reply, &QToolButton::clicked, this, [this] {
        if (play(partCommand("reply", {{"story", mModel.id()}, {"text", mReply->text().toStdString()}})))
            mReply->clear();
    });
    connect(mMessage, &QLineEdit::returnPressed, turn, &QToolButton::click);
    connect(mMore, &QLineEdit::returnPressed, turn, &QToolButton::click);
    connect(mReply, &QLineEdit::returnPressed, reply, &QToolButton::click);
    connect(mNextDay, &QToolButton::clicked, this, [this] { play(partCommand("endDay")); });
    connect(mBack, &QToolButton::clicked, &model, &StoryModel::stepBack);
    connect(restart, &QToolButton::clicked, &model, &StoryModel::restart);
    connect(save, &QToolButton::clicked, this, &TurnBar::saveReplay);
    connect(&model, &StoryModel::reloaded, this, &TurnBar::listChoices);
    connect(&model, &StoryModel::played, this, &TurnBar::showState);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->addWidget(mRefusal, 0, 0, 1, 4);
    grid->addWidget(mPlace, 1, 0, 1, 2);
    grid->addWidget(mFight, 1, 2, 1, 2);
    grid->addWidget(mMore, 2, 0, 1, 4);
    grid->addWidget(mMessage, 3, 0, 1, 3);
    grid->addWidget(mReply, 4, 0, 1, 3);
    grid->addWidget(mCandidate, 5, 0, 1, 3);
    for (int row = 3; QToolButton* button : {turn, reply, recruit})
        grid->addWidget(button, row++, 3);
    for (int column = 0; QToolButton* button : {mBack, restart, mNextDay, save})
        grid->addWidget(button, 6, column++);
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TurnBar::listChoices() {
    if (!mModel.playtest())
        return;
    const Display& display = mModel.workspace.display();
    mPlace->clear();
    mPlace->addItem(tr("Stay where they are"));
    for (const story::Place& place : mModel.script()->world->places)
        mPlace->addItem(QString("%1 (%2)").arg(nameOfPlace(display, place.id), qt(place.id)), qt(place.id));
    mCandidate->clear();
    for (const Id<Candidate> id : display.pack().displayOrder)
        if (const Candidate& candidate = display.pack().candidates[id]; candidate.role)
            mCandidate->addItem(QString("%1 (%2)").arg(qt(display.name(candidate)), qt(candidate.id)),
                                qt(candidate.id));
    mNextDay->setEnabled(village::villageOf(display.pack()) != nullptr);
}

void TurnBar::showState() {
    setEnabled(mModel.playtest() != nullptr);
    mRefusal->hide();
    if (!mModel.playtest())
        return;
    mBack->setEnabled(!mModel.playtest()->events().empty());
    mPlace->setCurrentIndex(0);
    mFight->setCurrentIndex(story::stateOf(mModel.playtest()->game(), mModel.id())->fight().empty() ? 0 : 1);
}

bool TurnBar::play(const Command& command) {
    mRefusal->setText(mModel.play(command));
    mRefusal->setVisible(!mRefusal->text().isEmpty());
    return mRefusal->text().isEmpty();
}

void TurnBar::playTurn() {
    json::Document typed("more", {'{' + mMore->text().toStdString() + '}'});
    const std::array<std::pair<std::string_view, std::string>, 5> chosen{{{"do", "turn"},
                                                                          {"story", mModel.id()},
                                                                          {"place", chosenIn(*mPlace)},
                                                                          {"fight", chosenIn(*mFight)},
                                                                          {"message", mMessage->text().toStdString()}}};
    for (const auto& [key, value] : chosen)
        if (typed.root() && !value.empty() && !typed.root()[key])
            typed.add(typed.root(), key, value);
    Problems problems;
    if (const auto command = readCommand(typed, mModel.workspace.pack(), problems); !command) {
        mRefusal->setText(qt(problems.front().message));
        mRefusal->show();
    } else if (play(*command)) {
        mMessage->clear();
        mMore->clear();
    }
}

void TurnBar::saveReplay() {
    const std::string text = toJson(mModel.playtest()->replay(), mModel.workspace.pack()).text();
    const QString name =
        QFileDialog::getSaveFileName(this, tr("Save the play-test as a replay"), qt(mModel.id() + "-replay.json"));
    QSaveFile file(name);
    if (!name.isEmpty() &&
        !(file.open(QIODevice::WriteOnly) && file.write(text.data(), qint64(text.size())) >= 0 && file.commit()))
        Q_EMIT mModel.workspace.refused(name + ": " + file.errorString());
}

} // namespace maeul::editor
