#include "persona_grid.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/villager.hpp>

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace maeul::editor {

using workshop::refTo;

PersonaGrid::PersonaGrid(Workspace& workspace, PersonaModel& model, Pins& pins)
    : mWorkspace(workspace), mModel(model), mPins(pins), mCells(new PersonaCells(workspace, model, pins, this)) {
    setObjectName("grid");
    setAccessibleName(tr("Roles by personas"));
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    QTableView::setModel(&model);
    setItemDelegate(mCells);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setMinimumSectionSize(cardPortraitSize + 34);
    verticalHeader()->setMinimumSectionSize(cardPortraitSize + 8);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setHighlightSections(false);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }

    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const Id<Candidate> person = chosen())
            Q_EMIT mWorkspace.revealRequested(refTo(person));
        else if (index.flags() & Qt::ItemIsEditable && state() != EditingState)
            edit(index);
    });
    connect(&workspace, &Workspace::typingMustEnd, this, [this] {
        if (state() == EditingState)
            currentChanged(currentIndex(), currentIndex());
    });
}

void PersonaGrid::showPack(const Pack& pack) {
    endDrag();
    mModel.show(pack);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, horizontalHeader()->minimumSectionSize());
    if (const Id<Candidate> person = pack.candidates.find(mChosen); person && !currentIndex().isValid())
        choose(refTo(person));
}

void PersonaGrid::choose(workshop::RecordRef record) {
    mChosen = idOf(mWorkspace.pack(), record);
    setCurrentIndex(mModel.indexOf(record));
    viewport()->update();
}

Id<Candidate> PersonaGrid::chosen() const {
    const std::span<const Id<Candidate>> people = mModel.candidatesAt(currentIndex());
    const Id<Candidate> last = mWorkspace.pack().candidates.find(mChosen);
    return people.empty() ? Id<Candidate>() : std::ranges::contains(people, last) ? last : people.front();
}

void PersonaGrid::togglePin(Id<Candidate> person) {
    if (person)
        mPins.toggle(mWorkspace, person);
    viewport()->update();
}

QString PersonaGrid::nameOf(Id<Candidate> person) const {
    return qt(mWorkspace.display().name(mWorkspace.pack().candidates[person]));
}

QRect PersonaGrid::faceOf(Id<Candidate> person) const {
    const QModelIndex cell = mModel.indexOf(refTo(person));
    const std::span<const Id<Candidate>> people = mModel.candidatesAt(cell);
    const std::vector<QRect> faces = PersonaCells::facesIn(visualRect(cell), people.size());
    const auto place = std::size_t(std::ranges::find(people, person) - people.begin());
    return place < faces.size() ? faces[place] : QRect();
}

Id<Candidate> PersonaGrid::faceAt(QPoint point) const {
    // Later faces lie on top.
    Id<Candidate> found;
    for (const Id<Candidate> person : mModel.candidatesAt(indexAt(point)))
        found = faceOf(person).contains(point) ? person : found;
    return found;
}

PersonaGrid::Drop PersonaGrid::dropAt(QPoint point) const {
    const QModelIndex home = mModel.indexOf(refTo(mDrag->person));
    const int column = indexAt(point).column();
    if (column == home.column() || !viewport()->rect().contains(point))
        return {};
    if (const Id<Candidate> other = faceAt(point))
        return {other, {}, faceOf(other)};
    const Id<Persona> persona = mModel.personaAt(column);
    return {{}, persona, persona ? visualRect(home.siblingAtColumn(column)) : QRect()};
}

void PersonaGrid::endDrag() {
    mDrag.reset();
    viewport()->update();
    Q_EMIT dropDescribed({});
}

void PersonaGrid::moveTo(Id<Candidate> person, const Drop& drop) {
    if (drop.person)
        mModel.swapPersonas(person, drop.person);
    else if (drop.persona)
        mModel.reassign(person, drop.persona);
    choose(refTo(person));
}

void PersonaGrid::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    const Id<Candidate> face = faceAt(event->pos());
    const Id<Candidate> person = face || indexAt(event->pos()) != currentIndex() ? face : chosen();
    if (!person)
        return;
    choose(refTo(person));
    if (event->button() == Qt::LeftButton)
        mDrag = Drag{person, event->pos()};
}

void PersonaGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!mDrag || (!mDrag->at && (event->pos() - mDrag->from).manhattanLength() < QApplication::startDragDistance()))
        return;
    mDrag->at = event->pos();
    viewport()->update();
    const Drop drop = dropAt(event->pos());
    const Persona* persona = mWorkspace.pack().personas.get(drop.persona);
    Q_EMIT dropDescribed(drop.person ? tr("Swap %1 and %2").arg(nameOf(mDrag->person), nameOf(drop.person))
                         : persona
                             ? tr("Make %1 %2").arg(nameOf(mDrag->person), qt(mWorkspace.display().name(*persona)))
                             : QString());
}

void PersonaGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (mDrag && mDrag->at)
        moveTo(mDrag->person, dropAt(event->pos()));
    else
        QTableView::mouseReleaseEvent(event);
    endDrag();
}

void PersonaGrid::keyPressEvent(QKeyEvent* event) {
    const Id<Candidate> person = chosen();
    const int step = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (mDrag && event->key() == Qt::Key_Escape) {
        endDrag();
    } else if (person && step != 0 && event->modifiers() & Qt::ShiftModifier) {
        moveTo(person, {.persona = mModel.personaAt(currentIndex().column() + step)});
    } else if (person && event->key() == Qt::Key_Space) {
        const std::span<const Id<Candidate>> people = mModel.candidatesAt(currentIndex());
        choose(refTo(people[(std::ranges::find(people, person) - people.begin() + 1) % people.size()]));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void PersonaGrid::contextMenuEvent(QContextMenuEvent* event) {
    const std::span<const Id<Candidate>> people = mModel.candidatesAt(currentIndex());
    if (people.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("personMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its entries hold Ids.
    connect(&mWorkspace, &Workspace::packChanged, menu, &QWidget::close);
    for (const Id<Candidate> person : people) {
        QMenu* own = people.size() == 1 ? menu : menu->addMenu(withoutMnemonic(nameOf(person)));
        connect(own, &QMenu::aboutToShow, this, [this, own, person] {
            if (own->isEmpty())
                fillMenu(*own, person);
        });
    }
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    menu->popup(isByMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(currentIndex()).center()));
}

void PersonaGrid::fillMenu(QMenu& menu, Id<Candidate> person) {
    const Pack& pack = mWorkspace.pack();
    const Candidate& candidate = pack.candidates[person];
    const auto offer = [&](QMenu* parent, const QString& text, const Drop& drop) {
        return parent->addAction(withoutMnemonic(text), this, [this, person, drop] { moveTo(person, drop); });
    };
    QMenu* personas = menu.addMenu(tr("&Reassign to"));
    for (const Persona& persona : pack.personas) {
        const Id<Persona> id = pack.personas.idOf(persona);
        offer(personas, qt(mWorkspace.display().name(persona)), {.persona = id})->setEnabled(id != candidate.persona);
    }
    QMenu* colleagues = menu.addMenu(tr("&Swap with"));
    for (const Candidate& other : pack.candidates)
        if (const Id<Candidate> id = pack.candidates.idOf(other);
            other.role == candidate.role && other.persona != candidate.persona)
            offer(colleagues, nameOf(id) + " · " + qt(mWorkspace.display().personaName(other)), {.person = id});
    colleagues->setEnabled(!colleagues->isEmpty());
    menu.addAction(mPins.has(person) ? tr("Un&pin") : tr("&Pin"), this, [this, person] { togglePin(person); });
    menu.addAction(tr("Show in the R&oster"), this,
                   [this, person] { Q_EMIT mWorkspace.revealRequested(refTo(person)); });
}

void PersonaGrid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2));
    if (mModel.candidatesAt(currentIndex()).size() > 1 && faceOf(chosen()).isValid())
        painter.drawRoundedRect(faceOf(chosen()), 5, 5);
    if (!mDrag || !mDrag->at)
        return;
    painter.setBrush(faint(theme().accent, 70));
    if (const QRect area = dropAt(*mDrag->at).area; area.isValid())
        painter.drawRoundedRect(area, 5, 5);
    painter.setOpacity(0.85);
    painter.setClipRect(viewport()->rect());
    mCells->paintFace(painter, PersonaCells::facesIn({*mDrag->at, QSize(0, cardPortraitSize + 16)}, 1).front(),
                      mDrag->person);
}

} // namespace maeul::editor
