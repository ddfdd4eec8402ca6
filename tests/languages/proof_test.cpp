#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/proof.hpp>

namespace maeul::test {
namespace {

using namespace workshop;

struct ProofPack : SmallPack {
    /// Its personas are named by their keys, which need a wide chip.
    ProofPack() { useFonts(R"("NanumBarunGothic.ttf", "DejaVuSans.ttf")"); }

    void useFonts(std::string_view fonts) const {
        write("data/screens.json",
              filled(R"({"fonts": [@], "persona": {"width": 200, "size": 11, "lines": 1}})", fonts));
    }

    auto open(const char* locale) const {
        return ProofSheet::open(std::make_shared<LoadedPack>(load()), files(), {locale});
    }

    Problems problems(const char* locale = "en") const {
        auto sheet = open(locale);
        return sheet ? sheet->problemsOf(sheet->pack().displayOrder) : sheet.error();
    }
};

} // namespace

TEST_CASE("A bubble overflows by its lines or by one word, unless that is waived") {
    const ProofPack pack;
    const auto [text, says] = GENERATE(std::pair<std::string, std::string>(R"(a\nb\nc\nd\ne)", "it takes 5 lines"),
                                       std::pair<std::string, std::string>(std::string(40, 'm'), "a word of it is"));
    pack.replace("i18n/en.json", "en villager.say.calm.work", text);
    const Problems problems = pack.problems();
    CHECK(codesOf(problems) == Strings{"text-overflow"});
    CHECK(holds(printed(problems), says));
    pack.write("data/translations.json",
               R"({"waivers": [{"key": "villager.say.calm.work", "code": "text-overflow", "reason": "it scrolls"}]})");
    CHECK(printed(pack.problems()) == noProblems);
}

TEST_CASE("A proof needs its fonts") {
    const ProofPack pack;
    pack.useFonts(R"("fonts/game.ttf")");
    CHECK(codesOf(pack.problems()) == Strings{"missing-file"});
    pack.write("fonts/game.ttf", "no font");
    CHECK(codesOf(pack.problems()) == Strings{"unreadable-file"});
    pack.useFonts(R"("DejaVuSans.ttf")");
    CHECK(codesOf(pack.problems("ko")) == Strings(11, "missing-glyph"));
}

TEST_CASE("L6: Korean in a speech bubble wraps at spaces") {
    const ProofPack pack;
    pack.replace("i18n/ko.json", "ko villager.line.farmer-1", "가나다라마바사아자차 가나다라마바사아자차");
    ProofSheet sheet = pack.open("ko").value();
    CHECK(sheet.drawingOf({0}, 0, Panel::Greet).words.at(0).proof->paragraph.lines ==
          Strings(2, "가나다라마바사아자차"));
}

TEST_CASE("A clipped name is drawn whole, whichever way it runs") {
    const ProofPack pack;
    pack.replace("i18n/en.json", "Bori",
                 GENERATE("Bartholomew Featherstonehaugh", "عبد الرحمن بن محمد بن خلدون الحضرمي"));
    ProofSheet sheet = pack.open("en").value();
    const Drawing card = sheet.drawingOf({0}, 0, Panel::Card);
    const auto& [proof, origin, room] = card.words.at(0);
    CHECK(card.isFlawed());
    CHECK(float(origin.x) + proof->paragraph.glyphs.front().x >= 0);
    CHECK(float(origin.x) + proof->paragraph.glyphs.back().x < float(card.width));
}

TEST_CASE("E9: markup in a name stays text on the proof's page") {
    const ProofPack pack;
    pack.replace("i18n/en.json", "Bori", "<script>alert(1)</script> & <b>");
    ProofSheet sheet = pack.open("en").value();
    const std::string page = proofPage(sheet, pack.files(), sheet.pack().displayOrder);
    CHECK(holds(page, "&#60;script&#62;alert(1)&#60;/script&#62; &#38; &#60;b&#62;"));
    CHECK_FALSE(holds(page, "<script"));
    CHECK_FALSE(holds(page, "http"));
}

} // namespace maeul::test
