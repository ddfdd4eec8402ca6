#include "candidate_detail.hpp"

#include "common/link_list.hpp"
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

class Bubble : public QWidget {
public:
    explicit Bubble(std::string_view words) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(tail + 10, 6, 10, 6);
        layout->addWidget(makeParagraph(words));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().raised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(tail, 0, 0, 0), 9, 9);
        painter.drawPolygon(QPolygonF({{tail + 1, 8}, {0, 13}, {tail + 1, 18}}));
    }

private:
    static constexpr int tail = 6;
};

} // namespace

CandidateDetail::CandidateDetail(Workspace& workspace, const Candidate& candidate) : mWorkspace(workspace) {
    const Pack& pack = workspace.pack();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 13, 14);
    layout->setSpacing(9);
    layout->addLayout(makeHeader(candidate));
    if (const std::string_view intro = workspace.display().intro(candidate); !intro.empty())
        layout->addWidget(makeParagraph(intro));
    if (pack.sheets.isLoaded()) {
        auto* stage = new StageView(2);
        stage->load(workspace, {candidate.role, pack.candidates.idOf(candidate)});
        layout->addWidget(stage);
    }
    layout->addLayout(makeSpeech(candidate));
    layout->addLayout(makeFacts(candidate));
    addYields(*layout, candidate);
    layout->addStretch();
}

QBoxLayout* CandidateDetail::makeHeader(const Candidate& candidate) const {
    const Display& display = mWorkspace.display();
    const Role* role = mWorkspace.pack().roles.get(candidate.role);
    QLabel* name = makeLabel(qt(display.name(candidate)), 1.5, true);
    name->setObjectName("name");
    name->setMinimumWidth(1);
    QLabel* subtitle = makeMutedLabel((role ? qt(display.name(*role)) + " · " : "") + qt(candidate.id));
    subtitle->setMinimumWidth(1);
    subtitle->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(name);
    titles->addWidget(subtitle);

    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(new Painted({detailPortraitSize + 4, detailPortraitSize + 4},
                                  [face = mWorkspace.pictures().portrait(candidate)](QPainter& painter) {
                                      paintPortrait(painter, {}, face, detailPortraitSize);
                                  }));
    header->addLayout(titles, 1);
    if (candidate.persona) {
        const QString persona = qt(display.personaName(candidate));
        const QSize size = (chipSize(fontMetrics(), persona) + QSize(6, 4)).boundedTo({paneWidth / 3, paneWidth});
        auto* chip = new Painted(size, [size, persona, id = candidate.persona](QPainter& painter) {
            paintChip(painter, {{}, size}, persona, theme().of(id));
        });
        chip->setObjectName("personaChip");
        chip->setAccessibleName(persona);
        header->addWidget(chip);
    }
    return header;
}

QLayout* CandidateDetail::makeSpeech(const Candidate& candidate) const {
    const std::array captions{tr("Greeting"), tr("At work"), tr("Collected"), tr("Level up")};
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    grid->setColumnStretch(1, 1);
    for (const Situation situation : situations)
        if (const std::string_view words = mWorkspace.display().say(candidate, situation); !words.empty()) {
            grid->addWidget(makeMutedLabel(captions[std::size_t(situation)]), int(situation), 0);
            grid->addWidget(new Bubble(words), int(situation), 1);
        }
    return grid;
}

QBoxLayout* CandidateDetail::makeFacts(const Candidate& candidate) const {
    const Pack& pack = mWorkspace.pack();
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    const auto add = [&](const QString& caption, const QString& value) {
        row->addWidget(makeMutedLabel(caption));
        row->addWidget(makeLabel(value, 1.1, true));
        row->addSpacing(12);
    };
    if (candidate.role)
        for (const auto& [key, value] : traitViews(pack, pack.roles[candidate.role], candidate.traits))
            add(qt(key), qt(value));
    row->addStretch();
    if (const Price& price = candidate.price; price.isSet()) {
        row->addWidget(makeIcon(mWorkspace.pictures().icon(iconPath(pack, price.currency())), 16));
        row->addWidget(makeLabel(locale().toString(qint64(price.amount())), 1.1, true));
        row->addWidget(makeMutedLabel(price.currency() == Currency::Gold ? tr("gold") : tr("seals")));
    }
    return row;
}

void CandidateDetail::addYields(QBoxLayout& layout, const Candidate& candidate) const {
    const Pack& pack = mWorkspace.pack();
    std::vector<workshop::CatalogueEntry::Link> links;
    for (const Id<Item> item : villagerYields(pack, pack.candidates.idOf(candidate)))
        links.push_back({workshop::refTo(item)});
    const bool hasYields = !links.empty();
    for (const Work& work : candidate.traits.repertoire)
        if (work.project && !hasYields)
            links.push_back({workshop::refTo(work.project)});
    if (links.empty())
        return;
    layout.addWidget(makeHeading((hasYields ? tr("Yields (%1)") : tr("Projects (%1)")).arg(links.size())));
    layout.addWidget(makeLinkList(mWorkspace, links));
}

} // namespace maeul::editor
