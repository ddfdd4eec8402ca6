#include "memory_panel.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <maeul/display/villager.hpp>
#include <maeul/economy/part_turn.hpp>
#include <maeul/text/layout.hpp>

#include <QBoxLayout>
#include <QComboBox>

namespace maeul::editor {
namespace {

QString textOf(const json::Tree& value) {
    return qt(value.plain());
}

void fill(QLabel& label, const QStringList& lines, const QString& otherwise) {
    label.setText(lines.isEmpty() ? otherwise : qt(text::keepingWordsWhole(lines.join('\n').toStdString())));
}

} // namespace

MemoryPanel::MemoryPanel(DayModel& model)
    : mModel(model),
      mPortrait(new Painted({detailPortraitSize + 4, detailPortraitSize + 4},
                            [this](QPainter& painter) {
                                if (mModel.chosen())
                                    paintPortrait(painter, {},
                                                  mModel.workspace.pictures().portrait(person().characterId),
                                                  detailPortraitSize);
                            })),
      mName(makeLabel({}, 1.2, true)),
      mState(makeParagraph({})),
      mDeeds(new QComboBox),
      mGift(makeButton(tr("Give"), "gift", tr("Something that they like"))),
      mFulfil(makeButton(tr("Fulfil"), "fulfil", tr("Bring what they ask for"))),
      mClear(makeButton(tr("Start over"), "clearActs", tr("Take back all that the player did today"))),
      mNews(makeParagraph({})),
      mDealings(makeParagraph({})),
      mSaid(makeParagraph({})) {
    const auto order = [this](std::string_view verb, std::optional<json::Tree::Member> more = {}) {
        Command command = partCommand(verb, {{"villager", person().who.id}});
        if (more)
            command.details.add(more->key, more->value);
        mModel.act(std::move(command));
    };
    QToolButton* talk = makeButton(tr("Talk"), "talk");
    QToolButton* deed =
        makeButton(tr("Make it news"), "deed", tr("The player does this to them, in sight of whoever is there"));
    connect(talk, &QToolButton::clicked, this, [order] { order("talk"); });
    connect(mFulfil, &QToolButton::clicked, this, [order] { order("fulfil"); });
    connect(mGift, &QToolButton::clicked, this, [this, order] {
        order("gift", {{"item", mModel.workspace.pack().items[person().rounds->likes.front()].id}});
    });
    connect(deed, &QToolButton::clicked, this, [this, order] {
        if (mDeeds->count() > 0)
            order("deed", {{"deed", mDeeds->currentData().toString().toStdString()}});
    });
    connect(mClear, &QToolButton::clicked, &model, &DayModel::clearActs);
    connect(&model, &DayModel::reloaded, this, &MemoryPanel::listDeeds);
    connect(&model, &DayModel::changed, this, &MemoryPanel::showMemory);
    mDeeds->setAccessibleName(tr("Deed"));
    mDeeds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [label, name] :
         {std::pair(mName, "chosenName"), {mState, "state"}, {mNews, "news"}, {mDealings, "dealings"}, {mSaid, "said"}})
        label->setObjectName(name);

    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(mName);
    names->addWidget(mState);
    auto* head = new QHBoxLayout;
    head->addWidget(mPortrait);
    head->addLayout(names, 1);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QToolButton* button : {talk, mGift, mFulfil, mClear})
        buttons->addWidget(button);
    auto* deeds = new QHBoxLayout;
    deeds->addWidget(mDeeds, 1);
    deeds->addWidget(deed);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    for (QLayout* row : {head, buttons, deeds})
        column->addLayout(row);
    for (QWidget* widget : {makeHeading(tr("Seen and heard")), mNews, makeHeading(tr("With the player")), mDealings,
                            makeHeading(tr("Said today")), mSaid})
        column->addWidget(widget);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFixedWidth(310);
}

void MemoryPanel::listDeeds() {
    const QVariant current = mDeeds->currentData();
    mDeeds->clear();
    if (mModel.preview())
        for (const std::string& deed : mModel.preview()->day().village().rules.deeds)
            mDeeds->addItem(qt(village::nameOfDeed(mModel.workspace.display(), deed)), qt(deed));
    mDeeds->setCurrentIndex(std::max(0, mDeeds->findData(current)));
}

QStringList MemoryPanel::newsOf(const json::Tree& memory) const {
    QStringList lines;
    for (const auto& [key, news] : memory["news"].members()) {
        const QString about = textOf(news["aboutName"]), deed = textOf(news["deedName"]);
        lines.prepend(news["isSeen"] == json::Tree(true)
                          ? tr("Saw: %1, %2").arg(about, deed)
                          : tr("Heard from %3: %1, %2").arg(about, deed, textOf(news["fromName"])));
    }
    return lines;
}

QStringList MemoryPanel::dealingsOf(const json::Tree& memory) const {
    QStringList lines{tr("Affinity %1 of %2").arg(memory["affinity"].whole()).arg(village::mostAffinity)};
    if (const json::Tree& request = memory["request"]; request.isContainer())
        lines << tr("Asks for %1 ×%2").arg(textOf(request["name"]), textOf(request["count"]));
    if (const json::Tree& talk = memory["lastTalk"]; talk.isContainer())
        lines << tr("Last talked at %1").arg(qt(workshop::clockFace(int(talk["minute"].whole()))));
    for (const auto& [key, gift] : memory["gifts"].members())
        lines << tr("Was given %1").arg(textOf(gift["name"]));
    return lines;
}

QStringList MemoryPanel::saidToday() const {
    QStringList lines;
    for (const Event& event : mModel.preview()->events())
        if (event.is("said") && event.villager == person().who.id)
            lines.prepend(qt(workshop::clockFace(int(event.details["minute"].whole()))) + "  " + mModel.wordsOf(event));
    return lines;
}

void MemoryPanel::showMemory() {
    widget()->setVisible(mModel.chosen().has_value());
    if (!mModel.chosen())
        return;
    const village::Day& day = mModel.preview()->day();
    const json::Tree memory = *day.view(mModel.preview()->game(), "memory", person().who.id);
    const village::Whereabouts where = day.whereaboutsOf(person(), day.clock(), day.weatherOf(day.clock()));
    const QString place = qt(nameOf(mModel.workspace.display(), day.map()[where.place]));
    mPortrait->update();
    mName->setText(textOf(memory["name"]));
    mState->setText(where.isWalking ? tr("On the way: %1").arg(place) : place);
    mGift->setEnabled(!person().rounds->likes.empty() && person().memory.gifts.empty());
    mFulfil->setEnabled(memory["request"].isContainer());
    mClear->setEnabled(mModel.hasActs());
    fill(*mNews, newsOf(memory), tr("Nothing. Make some news, and scrub on to see it spread."));
    fill(*mDealings, dealingsOf(memory), {});
    fill(*mSaid, saidToday(), tr("Nothing yet."));
}

} // namespace maeul::editor
