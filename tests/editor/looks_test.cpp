#include "dialog_driver.hpp"

#include <maeul/workshop/dressing.hpp>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

using namespace maeul;
using test::OpenDialog;

namespace {

/// On the look of farmer-1.
struct Looks : test::Editor {
    explicit Looks(const std::function<void(const test::Scratch&)>& prepare = [](const auto&) {})
        : Editor([&](const test::Scratch& scratch) {
              scratch.copyShipped({"sprites/layers"});
              prepare(scratch);
          }) {
        get<QToolButton>("editLook").click();
        QApplication::processEvents();
    }

    const Character& look() const { return *workspace.pack().characters.get("farmer-1"); }
    QImage portrait() const { return get<QWidget>("portrait48").grab().toImage(); }
    void chooseLayer(int row) const { get<QListWidget>("layers").setCurrentRow(row); }

    void clickSwatch(const char* tint, const char* color) const {
        QApplication::processEvents();
        auto& swatches = get<QListWidget>(tint);
        clickRow(swatches, swatches.row(swatches.findItems(color, Qt::MatchExactly).value(0)));
    }

    void putOn(const char* button, const char* words) const {
        inDialog(
            *this, [&] { get<QToolButton>(button).click(); },
            [&](const OpenDialog& dialog) {
                dialog.get<QLineEdit>("search").setText(words);
                dialog.pressOk();
            });
    }
};

constexpr int head = 2, face = 3, hair = 4, hat = 5;

} // namespace

TEST_CASE("a swatch changes the portrait at once, and one word of the definition") {
    Looks editor;
    REQUIRE(editor.currentPage() == "looks");
    CHECK(editor.label("name") == "Bori");
    const QImage before = editor.portrait();
    std::string text = editor.pack.read("data/characters/farmer-1.json");
    editor.chooseLayer(hat);
    editor.clickSwatch("color", "red");
    CHECK(editor.portrait() != before);
    CHECK(editor.workspace.files().read("data/characters/farmer-1.json").bytes ==
          text.replace(text.find("blue"), 4, "red"));
    editor.workspace.history().undo();
    CHECK(editor.portrait() == before);
}

TEST_CASE("skin is written on the body, and an accent where it already is") {
    const Looks editor([](const test::Scratch& pack) {
        pack.replace("data/characters/farmer-1.json", R"(, "accents": {"eyes": "green"})", "");
        pack.replace("data/characters/farmer-1.json", R"("face_determined")",
                     R"("face_determined", "accents": {"eyes": "green"})");
    });
    editor.chooseLayer(head);
    editor.clickSwatch("color", "amber");
    editor.clickSwatch("eyes", "blue");
    CHECK(editor.look().layers[1].color == "amber");
    CHECK(editor.look().layers[face] == Layer{.item = "face_determined", .accents = {{"eyes", "blue"}}});
    CHECK(editor.look().layers[head] == Layer{"heads_human_female"});
}

TEST_CASE("layers are added, replaced, moved, deepened and removed") {
    const Looks editor;
    const std::size_t count = editor.look().layers.size();
    editor.putOn("addLayer", "belt");
    REQUIRE(editor.look().layers.size() == count + 1);
    const std::string belt = editor.look().layers.back().item;
    editor.get<QToolButton>("layerUp").click();
    editor.get<QSpinBox>("z").setValue(200);
    CHECK(editor.look().layers[count - 1] == Layer{.item = belt, .z = 200});
    editor.get<QToolButton>("removeLayer").click();
    CHECK(!editor.workspace.working().isModified());

    editor.chooseLayer(hair);
    editor.putOn("replaceLayer", "long");
    CHECK(editor.look().layers[hair].item.contains("long"));
    CHECK(editor.look().layers[hair].color == "raven");
    editor.putOn("addLayer", "hair_bob");
    CHECK(!editor.workspace.working().isModified());
}

TEST_CASE("another look, other animations and a body that the layers do not fit") {
    const Looks editor;
    const std::vector<Layer> before = editor.look().layers;
    editor.get<QToolButton>("redraw").click();
    CHECK(editor.look().layers != before);

    for (QAction* action : editor.get<QToolButton>("animations").menu()->actions())
        if (action->text() == "slash")
            action->trigger();
    CHECK(lookUp(editor.workspace.pack().sheets.get("farmer-1")->animations, "slash"));

    Q_EMIT editor.get<QComboBox>("bodyType").activated(int(BodyType::Child));
    CHECK(editor.label("lookProblems").contains("for the body child"));
}

TEST_CASE("a repainted sheet is said not to be baked, and is not") {
    const Looks editor([](const test::Scratch& pack) {
        pack.write("sprites/characters/farmer-1.png", pack.read("sprites/characters/farmer-2.png"));
    });
    CHECK(editor.label("notBaked").contains("repainted"));
    const QImage before = editor.portrait();
    editor.chooseLayer(hat);
    editor.clickSwatch("color", "red");
    CHECK(editor.look().layers[hat].color == "red");
    CHECK(editor.portrait() == before);
}
