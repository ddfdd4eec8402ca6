#include "editing/open_pack.hpp"

#include <maeul/workshop/exchange.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::test {
namespace {

using namespace workshop;

constexpr auto name = "villager.name.farmer-1";

struct Exchange : OpenPack {
    std::string sent(const Assignment& assignment) const { return exportTranslations(*working.loaded(), assignment); }

    void take(const std::string& bytes) {
        const Import result = importTranslations(working, "back", bytes);
        INFO(printed(result.problems));
        REQUIRE(result.edit);
        apply(*result.edit);
    }

    std::string pattern(std::string_view locale, std::string_view key = name) const {
        const Texts& texts = working.pack().texts;
        REQUIRE(texts.exactly(locale));
        const auto language = std::size_t(texts.exactly(locale) - texts.languages.data());
        return std::string(patternOf(*working.loaded(), language, texts.find(key)).string());
    }
};

std::string xliff2(std::string_view locale, std::string_view segments) {
    return concat(R"(<xliff version="2.0" srcLang="en" trgLang=")", locale, R"("><file><unit id=")", name, "\">",
                  segments, "</unit></file></xliff>");
}

std::string segment(std::string_view target) {
    return concat("<segment><source>Bori</source><target>", target, "</target></segment>");
}

} // namespace

TEST_CASE("A language goes to a translator and comes back the same") {
    const auto format = GENERATE(ExchangeFormat::Csv, ExchangeFormat::Xliff);
    Exchange from, to;
    from.replace("i18n/ko.json", "보리", R"(=보리, \"<b>&\"\n''{x}'')");
    const std::string file = from.sent({"ko", format});
    CHECK(importTranslations(from.working, "back", file).changes.empty());
    to.take(file);
    CHECK(to.text("i18n/ko.json") == from.text("i18n/ko.json"));
}

TEST_CASE("A translation of a source that has changed meanwhile arrives stale, and is sent again") {
    const auto format = GENERATE(ExchangeFormat::Csv, ExchangeFormat::Xliff);
    Exchange pack;
    const std::string file = replaced(Exchange().sent({"ko", format}), "보리", "보리야");
    pack.replace("i18n/en.json", "Bori", "Barley");
    pack.take(file);
    CHECK(codesOf(checkLanguages(*pack.working.loaded())) == Strings{"stale-translation"});
    const std::string needed = pack.sent({"ko", format, true});
    CHECK(holds(needed, "Barley"));
    CHECK_FALSE(holds(needed, "Gwangsu"));
}

TEST_CASE("XLIFF 2 makes a new language of whole units, with what stands between their sentences") {
    Exchange pack;
    pack.take(xliff2("fr", segment("Oui.") + "<ignorable><source> </source></ignorable>" +
                               segment(R"(<ph id="1" equiv="{x}"/>.)")));
    CHECK(pack.pattern("fr") == "Oui. {x}.");
    const std::string half = xliff2("fr", segment("Non.") + "<segment><source>Two</source></segment>");
    CHECK(importTranslations(pack.working, "back", half).changes.empty());
}

TEST_CASE("A file's region means the pack's language only if it goes without saying") {
    Exchange pack;
    pack.take(xliff2("ko-KR", segment("보리야")));
    pack.take(xliff2("zh", segment("大麦")));
    pack.take(xliff2("zh-TW", segment("大麥")));
    CHECK(pack.pattern("ko") == "보리야");
    CHECK(pack.pattern("zh") == "大麦");
    CHECK(pack.pattern("zh-TW") == "大麥");
    CHECK_FALSE(importTranslations(pack.working, "back", xliff2("ja", segment("麦")), "ko").edit);
}

TEST_CASE("A table that was retyped still names its language, and is not stale") {
    Exchange pack;
    pack.take(concat("KEY;Source;TARGET（JA）\n", name, ";;ボリ\nrole.name.cook;en\u00A0role.name.cook;コック\n"));
    CHECK(holds(pack.text("i18n/ja.json"), "ボリ"));
    CHECK(coverageOf(*pack.working.loaded()).at(1).stale == 0);
}

TEST_CASE("Question marks are a translation where the source has them") {
    Exchange pack;
    pack.replace("i18n/en.json", "Bori", "???");
    pack.take(concat("key,target (ko)\n", name, ",누구???\n"));
    CHECK(pack.pattern("ko") == "누구???");
}

TEST_CASE("A damaged file changes nothing, not even by its good rows") {
    const Exchange pack;
    const std::string good = concat("key,target (ko)\nvillager.name.cook-1,새 이름\n", name);
    for (const auto& [file, code] : {std::pair(good + ",??\n", "not-utf8"),
                                     {good + ",\xBA\xB8\xB8\xAE\n", "not-utf8"},
                                     {good + ",#REF!\n", "bad-cell"},
                                     {concat(good, ",하나\n", name, ",둘\n"), "duplicate-key"},
                                     {replaced(good, " (ko)", "") + ",하나\n", "bad-cell"},
                                     {xliff2("ko", segment("하나")).substr(0, 120), "syntax"},
                                     {xliff2("ko", segment(R"(<ph id="1"/>)")), "bad-cell"},
                                     {xliff2("en", segment("One")), "bad-cell"},
                                     {xliff2("../ko", segment("하나")), "bad-cell"}}) {
        CAPTURE(file);
        const Import result = importTranslations(pack.working, "back", file);
        CHECK(codesOf(result.problems) == Strings{code});
        CHECK_FALSE(result.edit);
    }
}

} // namespace maeul::test
