#include "editing/open_pack.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/fixes.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::test {
namespace {

using namespace workshop;

/// The codes that a folder with this one text in English and in other languages has.
std::string codesFor(std::string_view source, const std::map<std::string, std::string>& translations) {
    const Scratch folder;
    folder.write("en.json", concat(R"({"k": ")", source, "\"}"));
    for (const auto& [locale, text] : translations)
        folder.write(locale + ".json", concat(R"({"k": ")", text, "\"}"));
    return listed(codesOf(checkLanguages(loadCatalogues(folder.files(), "en"))));
}

Strings codesIn(const OpenPack& pack) {
    return codesOf(checkLanguages(*pack.working.loaded()));
}

} // namespace

TEST_CASE("A translation is judged against its source") {
    for (const auto& [source, locale, text, code] :
         {std::tuple("Hi {name}", "ko", "{name} 안녕", ""),
          {"Hi {name}", "ko", "안녕", "text-arguments"},
          {"Hi {name}", "ko", "{nmae} 안녕", "text-arguments"},
          {"Hi <b>you</b>", "ko", "안녕", "text-arguments"},
          {"Hi {name}", "ko", "%s 안녕", "foreign-placeholder"},
          {"{n}% done", "de", "{n}% der Arbeit", ""},
          {"Hi {name}", "ko", "{name 안녕", "text-syntax"},
          {"{n, plural, one {# day} other {# days}}", "ko", "{n}일", ""},
          {"{n, plural, one {# day} other {# days}}", "de", "{n} ganze Tage", "plural-forms"},
          {"Hello", "ko", "", "missing-text"},
          {"Hello", "ja", "\u3000", "missing-text"},
          {"Open the gate", "ko", "Open the gate", "untranslated"},
          {"Open the gate", "ko", "Open that old gate", "untranslated"},
          {"Open the gate", "fr", "Open the gate", "untranslated"},
          {"Open the gate", "en-GB", "Open the gate", ""},
          {"Village", "fr", "Village", ""},
          {"URL", "ko", "URL", ""},
          {"{a} / {b}", "ko", "{a} / {b}", ""},
          {"https://example.com", "ko", "https://example.com", ""}}) {
        CAPTURE(source, locale, text);
        CHECK(codesFor(source, {{locale, text}}) == code);
    }
}

TEST_CASE("A name that several translators keep is no leftover") {
    CHECK(codesFor("Maeul", {{"ko", "Maeul"}, {"ja", "Maeul"}}).empty());
    CHECK(codesFor("Entra ID", {{"ko", "Entra ID"}, {"ja", "Entra ID"}, {"ru", "Вход"}}).empty());
    CHECK(codesFor("Calm", {{"ko", "Calm"}, {"ja", "Calm"}, {"ru", "Тихий"}}) == "untranslated and untranslated");
}

TEST_CASE("A waiver turns off one check for one key and language, given a reason") {
    OpenPack pack;
    pack.replace("i18n/ko.json", "보리", "Bori");
    const std::string key = "villager.name.farmer-1";
    CHECK(refusalOf(waive(pack.working, {key, "untranslated", "", " "})) == "a waiver needs a reason");
    const auto [waiver, left] = GENERATE_COPY(
        table<Waiver, Strings>({{{key, "untranslated", "", "a brand"}, {}},
                                {{key, "untranslated", "KO", "a brand"}, {}},
                                {{key, "untranslated", "en", "a brand"}, {"unused-waiver", "untranslated"}},
                                {{key, "same-text", "", "twins"}, {"unused-waiver", "untranslated"}},
                                {{key, "language-switch", "", "a brand"}, {"untranslated"}},
                                {{"gone", "text-overflow", "", "it scrolls"}, {"unused-waiver", "untranslated"}}}));
    pack.apply(waive(pack.working, waiver));
    CHECK(codesIn(pack) == left);
}

TEST_CASE("A language that cannot be read leaves its waivers in peace") {
    OpenPack pack;
    pack.write("i18n/ko.json", "{");
    pack.write("data/translations.json",
               R"({"waivers": [{"key": "game.title", "code": "untranslated", "reason": "x"}]})");
    CHECK(codesIn(pack) == Strings{"syntax"});
}

TEST_CASE("Each fix of a text mends its problem") {
    OpenPack pack;
    pack.replace("i18n/ko.json", R"("{name}")",
                 GENERATE(R"("'{name}' 님")", R"("{{name}} 님")", R"("{name}가")", R"("{name}", "stray": "없음")"));
    const Problems problems = checkLanguages(*pack.working.loaded());
    REQUIRE(problems.size() == 1);
    const std::vector<Fix> fixes = fixesFor(pack.working, problems.front());
    REQUIRE(fixes.size() == 1);
    pack.apply(fixes.front().make(pack.working));
    CHECK(codesIn(pack) == none);
}

TEST_CASE("A translation is stale until it is changed or kept") {
    OpenPack pack;
    const auto record = [&] {
        pack.apply(makeEdit(pack.working, "Accept", [](Editing& editing) { acceptTranslations(editing, {}); }));
        pack.save();
    };
    record();
    pack.replace("i18n/en.json", "Bori", "Barley");
    pack.replace("i18n/en.json", "Maru", "Floor");
    pack.rescan();
    record();
    CHECK(codesIn(pack) == Strings(2, "stale-translation"));
    pack.replace("i18n/ko.json", "마루", "마룻바닥");
    pack.rescan();
    const Problems problems = checkLanguages(*pack.working.loaded());
    REQUIRE(problems.size() == 1);
    pack.apply(fixesFor(pack.working, problems.front()).at(0).make(pack.working));
    CHECK(codesIn(pack) == none);
}

TEST_CASE("Mattermost's catalogues lack what they are known to lack") {
    const auto folder = samples("i18n-mattermost");
    if (!folder)
        return;
    const LoadedPack loaded = loadCatalogues(DiskFiles(*folder), "en");
    const Strings codes = codesOf(checkLanguages(loaded));
    Strings missing;
    for (const Coverage& coverage : coverageOf(loaded))
        missing.push_back(concat(coverage.locale, ' ', coverage.missing));
    CHECK(missing == Strings{"en 0", "ja 337", "ko 369", "ru 7"});
    CHECK(std::ranges::count(codes, "missing-text") == 337 + 369 + 7);
    CHECK(std::ranges::count(codes, "fixed-particle") == 9);
    CHECK(std::ranges::count(codes, "text-syntax") == 0);
}

} // namespace maeul::test
