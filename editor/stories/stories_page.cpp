#include "stories_page.hpp"

#include "graph_view.hpp"
#include "play_views.hpp"
#include "script_editor.hpp"
#include "turn_bar.hpp"

#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/workshop/editing.hpp>

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QSplitter>

namespace maeul::editor {

constexpr std::string_view firstDraft = R"({
  "storyVersion": 1,
  "flags": [],
  "events": [
    {"id": "opening", "when": {"on": "start"}, "do": [{"tell": "The steward has news."}]}
  ]
}
)";

StoriesPage::StoriesPage(Workspace& workspace)
    : mModel(new StoryModel(workspace, this)), mStories(new QComboBox), mEditor(new ScriptEditor(*mModel)) {
    auto* graph = new GraphView(*mModel);
    auto* views = new PlayViews(*mModel);
    QToolButton* add = makeButton(tr("New story…"), "addStory");
    mStories->setObjectName("story");
    mStories->setAccessibleName(tr("Story"));
    mStories->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* bar = new QHBoxLayout;
    bar->addWidget(mStories);
    bar->addWidget(add);
    bar->addStretch();
    bar->addWidget(makeMutedLabel(tr("Boxes are events, round ones flags, and heavy ones endings.")));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(graph);
    splitter->addWidget(mEditor);
    splitter->setSizes({400, 600});
    auto* left = new QVBoxLayout;
    left->addLayout(bar);
    left->addWidget(splitter, 1);
    auto* play = new QWidget;
    play->setFixedWidth(420);
    auto* right = new QVBoxLayout(play);
    right->setContentsMargins({});
    right->addWidget(views, 1);
    right->addWidget(new TurnBar(*mModel));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(12);
    layout->addLayout(left, 1);
    layout->addWidget(play);
    setFocusProxy(mStories);

    connect(add, &QToolButton::clicked, this, &StoriesPage::askToAdd);
    connect(mStories, &QComboBox::textActivated, this, [this](const QString& id) { choose(id.toStdString()); });
    connect(mModel, &StoryModel::reloaded, this, &StoriesPage::listStories);
    connect(graph, &GraphView::chosen, this, [this, views](std::uint32_t node, int event) {
        if (const json::DocumentPtr document = mModel->workspace.files().parse(mModel->path()); node < document->size())
            mEditor->goTo(document->at(node).location());
        if (event >= 0)
            views->explain(event);
    });
    new WhileShown(this, workspace, [this] { mModel->reload(); });
}

void StoriesPage::listStories() {
    mStories->clear();
    for (const std::string& id : mModel->ids())
        mStories->addItem(qt(id));
    mStories->setCurrentText(qt(mModel->id()));
}

void StoriesPage::choose(const std::string& id) {
    mEditor->commit();
    if (id != mModel->id())
        mModel->choose(id);
}

void StoriesPage::askToAdd() {
    const std::string id = QInputDialog::getText(this, tr("New story"), tr("Its id, in ASCII letters, digits, _ and -"))
                               .trimmed()
                               .toStdString();
    if (id.empty())
        return;
    Workspace& workspace = mModel->workspace;
    const std::string path = concat(workspace.pack().settings.paths.stories, '/', id, ".json");
    const auto write = [&](workshop::Editing& editing) {
        if (!isId(id) || std::ranges::contains(mModel->ids(), story::folded(id), story::folded))
            throw workshop::Refusal(concat(inQuotes(id), isId(id) ? " is taken" : " cannot be an id"));
        editing.write(path, std::string(firstDraft));
    };
    if (workspace.edit(workshop::makeEdit(workspace.working(), "Create " + path, write)))
        choose(id);
}

void StoriesPage::reveal(const Location& place) {
    choose(toUtf8(pathFromUtf8(place.file).stem()));
    mEditor->goTo(place);
}

void StoriesPage::takeOver(Page& old) {
    mModel->takeOver(*static_cast<StoriesPage&>(old).mModel);
}

void StoriesPage::hideEvent(QHideEvent*) {
    mEditor->commit();
}

} // namespace maeul::editor
