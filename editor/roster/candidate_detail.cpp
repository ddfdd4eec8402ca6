#include "candidate_detail.hpp"

#include "common/link_list.hpp"
#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"
#include "vignettes/stage_view.hpp"

#include <maeul/content/yields.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>

namespace maeul::editor {
namespace {

class Bubble : public QLabel {
public:
    Bubble() {
        setUpParagraph(*this);
        setContentsMargins(tail + 10, 6, 10, 6);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().raised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(tail, 0, 0, 0), 9, 9);
        painter.drawPolygon(QPolygonF({{tail + 1, 8}, {0, 13}, {tail + 1, 18}}));
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    static constexpr int tail = 6;
};

void showIfAny(QLabel& label, const QString& text) {
    label.setText(text);
    label.setHidden(text.isEmpty());
}

} // namespace

CandidateDetail::CandidateDetail(Workspace& workspace)
    : mWorkspace(workspace),
      mIntro(makeParagraph({})),
      mStage(new StageView(2)),
      mYieldsHeading(makeHeading({})),
      mYields(new LinkList(workspace)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 13, 14);
    layout->setSpacing(9);
    layout->addLayout(makeHeader());
    layout->addWidget(mIntro);
    layout->addWidget(mStage);
    layout->addLayout(makeSpeech());
    layout->addLayout(makeFacts());
    layout->addWidget(mYieldsHeading);
    layout->addWidget(mYields);
    layout->addStretch();
}

QBoxLayout* CandidateDetail::makeHeader() {
    mPortrait = new Painted({detailPortraitSize + 4, detailPortraitSize + 4},
                            [this](QPainter& painter) { paintPortrait(painter, {}, mFace, detailPortraitSize); });
    mName = makeLabel({}, 1.5, true);
    mName->setObjectName("name");
    mName->setMinimumWidth(1);
    mSubtitle = makeMutedLabel({});
    mSubtitle->setMinimumWidth(1);
    mSubtitle->setTextInteractionFlags(Qt::TextSelectableByMouse);
    mChip = new Painted({0, 0}, [this](QPainter& painter) {
        paintChip(painter, mChip->rect(), mChip->accessibleName(), theme().of(mPersona));
    });
    mChip->setObjectName("personaChip");

    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(mName);
    titles->addWidget(mSubtitle);
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(mPortrait);
    header->addLayout(titles, 1);
    header->addWidget(mChip);
    return header;
}

QLayout* CandidateDetail::makeSpeech() {
    const std::array captions{tr("Greeting"), tr("At work"), tr("Collected"), tr("Level up")};
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < std::ssize(mSpeech); ++row) {
        mSpeech[row] = {makeMutedLabel(captions[row]), new Bubble};
        grid->addWidget(mSpeech[row].caption, row, 0);
        grid->addWidget(mSpeech[row].value, row, 1);
    }
    return grid;
}

QBoxLayout* CandidateDetail::makeFacts() {
    mTraitRow = new QHBoxLayout;
    mCoinView = new Painted({16, 16}, [this](QPainter& painter) { mCoin.paint(&painter, mCoinView->rect()); });
    mPrice = {makeMutedLabel({}), makeLabel({}, 1.1, true)};
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    row->addLayout(mTraitRow);
    row->addStretch();
    row->addWidget(mCoinView);
    row->addWidget(mPrice.value);
    row->addWidget(mPrice.caption);
    return row;
}

void CandidateDetail::setCandidate(const Candidate& candidate) {
    const Pack& pack = mWorkspace.pack();
    showHeader(candidate);
    showIfAny(*mIntro, paragraphOf(mWorkspace.display().intro(candidate)));
    mStage->setHidden(!pack.sheets.isLoaded());
    if (pack.sheets.isLoaded())
        mStage->load(mWorkspace, {candidate.role, pack.candidates.idOf(candidate)});
    showSpeech(candidate);
    showFacts(candidate);
    showYields(candidate);
}

void CandidateDetail::showHeader(const Candidate& candidate) {
    const Display& display = mWorkspace.display();
    const Role* role = mWorkspace.pack().roles.get(candidate.role);
    mFace = mWorkspace.pictures().portrait(candidate);
    mPortrait->update();
    mName->setText(qt(display.name(candidate)));
    mSubtitle->setText((role ? qt(display.name(*role)) + " · " : "") + qt(candidate.id));

    const QString persona = qt(display.personaName(candidate));
    mPersona = candidate.persona;
    mChip->setAccessibleName(persona);
    mChip->setFixedSize((chipSize(fontMetrics(), persona) + QSize(6, 4)).boundedTo({paneWidth / 3, paneWidth}));
    mChip->setHidden(!mPersona);
    mChip->update();
}

void CandidateDetail::showSpeech(const Candidate& candidate) {
    for (const Situation situation : situations) {
        const auto [caption, words] = mSpeech[std::size_t(situation)];
        showIfAny(*words, paragraphOf(mWorkspace.display().say(candidate, situation)));
        caption->setHidden(words->text().isEmpty());
    }
}

void CandidateDetail::showFacts(const Candidate& candidate) {
    const Pack& pack = mWorkspace.pack();
    std::vector<TraitView> traits;
    if (candidate.role)
        traits = traitViews(pack, pack.roles[candidate.role], candidate.traits);
    while (mTraits.size() < traits.size()) {
        const auto [caption, value] = mTraits.emplace_back(makeMutedLabel({}), makeLabel({}, 1.1, true));
        value->setContentsMargins(0, 0, 12, 0);
        mTraitRow->addWidget(caption);
        mTraitRow->addWidget(value);
    }
    traits.resize(mTraits.size());
    for (std::size_t i = 0; i < traits.size(); ++i) {
        showIfAny(*mTraits[i].caption, translated(traits[i].key));
        showIfAny(*mTraits[i].value, qt(traits[i].value));
    }

    const Price& price = candidate.price;
    const QString currency = price.currency() == Currency::Gold ? tr("gold") : tr("seals");
    mCoin = mWorkspace.pictures().icon(iconPath(pack, price.currency()));
    mCoinView->setHidden(!price.isSet());
    mCoinView->update();
    showIfAny(*mPrice.value, price.isSet() ? locale().toString(qint64(price.amount())) : QString());
    showIfAny(*mPrice.caption, price.isSet() ? currency : QString());
}

void CandidateDetail::showYields(const Candidate& candidate) {
    const Pack& pack = mWorkspace.pack();
    std::vector<workshop::CatalogueEntry::Link> links;
    for (const Id<Item> item : villagerYields(pack, pack.candidates.idOf(candidate)))
        links.push_back({workshop::refTo(item)});
    const bool hasYields = !links.empty();
    for (const Work& work : candidate.traits.repertoire)
        if (work.project && !hasYields)
            links.push_back({workshop::refTo(work.project)});
    const QString heading = (hasYields ? tr("Yields (%1)") : tr("Projects (%1)")).arg(links.size());
    showIfAny(*mYieldsHeading, links.empty() ? QString() : heading);
    mYields->setLinks(links);
    mYields->setHidden(links.empty());
}

} // namespace maeul::editor
