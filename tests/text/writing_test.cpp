#include "one_text.hpp"
#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/text/encoding.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/writing.hpp>

#include <algorithm>

namespace maeul::text {

using test::oneText;
using test::Strings;

TEST_CASE("Compact numbers follow the language, and are rounded down") {
    Formatter formatter;
    CHECK(formatter.compact(oneText("ko"), 1'239'999) == "123만");
    CHECK(formatter.compact(oneText("en"), 1'299'999) == "1.2M");
    CHECK(formatter.compact(oneText("en"), 999'999) == "999K");
    CHECK(formatter.compact(oneText("en"), 999) == "999");
}

TEST_CASE("A list is joined as its language does, and may take a particle") {
    CHECK(Formatter().list(oneText("en"), Strings{"a", "b", "c"}) == "a, b, and c");
    CHECK(Formatter().list(oneText("en"), {}).empty());
    CHECK(test::formatted("ko", "{x}을(를)", Strings{"밀", "감자", "쌀"}) == "밀, 감자 및 쌀을");
}

TEST_CASE("Texts are ordered as their readers expect") {
    const auto sorted = [](const std::string& locale, Strings texts) {
        std::ranges::sort(texts, Collator(locale));
        return texts;
    };
    CHECK(sorted("en", {"Zoe", "mine 10", "Émile", "mine 2"}) == Strings{"Émile", "mine 2", "mine 10", "Zoe"});
    CHECK(sorted("sv", {"Åsa", "Zoe"}) == Strings{"Zoe", "Åsa"});
    CHECK(sorted("ko", {"하늘", "\u1102\u1161", "Bori", "가"}) == Strings{"가", "\u1102\u1161", "하늘", "Bori"});
}

TEST_CASE("E7: decomposed Hangul is composed, counted and followed as its syllables are") {
    const std::string decomposed = "\u1112\u1161\u11AB";
    CHECK(composed(decomposed) == "한");
    CHECK(graphemeCount(decomposed + "👩\u200D🌾🇰🇷e\u0301") == 4);
    CHECK(graphemeCount("") == 0);
    CHECK(composed(test::formatted("ko", "{x}이(가)", decomposed)) == "한이");
}

TEST_CASE("L6: a line may end at a Korean space, and between Japanese letters") {
    CHECK(unbreakablePieces("밭에 갑니다, 3시에", "ko") == Strings{"밭에 ", "갑니다, ", "3시에"});
    CHECK(unbreakablePieces("畑へ。", "ja") == Strings{"畑", "へ。"});
}

TEST_CASE("A tag loses only what goes without saying") {
    for (const auto& [tag, shortest] :
         {std::pair("ko_KR", "ko"), {"zh-Hans-CN", "zh"}, {"zh-TW", "zh-TW"}, {"pt-PT", "pt-PT"}, {"", ""}})
        CHECK(shortestTag(tag) == shortest);
}

TEST_CASE("Tags as people write them find their language, and each fallback is told") {
    const auto pack = std::make_shared<Pack>();
    const Id<Text> key{pack->texts.keys.add("text").index};
    for (const char* locale : {"en", "en-US", "ko", "zh-Hans", "zh-Hant"})
        pack->texts.languages.emplace_back(locale);
    pack->texts.languages.front().set(key, "Hello");
    for (const auto& [tag, locale, fallback] : {std::tuple("ko_KR", "ko", "en"),
                                                {"KO", "ko", "en"},
                                                {" ko ", "ko", "en"},
                                                {"en-GB", "en", ""},
                                                {"en_us", "en-US", ""},
                                                {"zh-TW", "zh-Hant", "en"},
                                                {"zh-CN", "zh-Hans", "en"}}) {
        CAPTURE(tag);
        Display display(pack, tag);
        std::string told;
        display.observeFallbacks([&](Id<Text>, const Language& used) { told += used.locale(); });
        CHECK(display.locale() == locale);
        CHECK(display.text(key) == "Hello");
        CHECK(told == fallback);
    }
}

} // namespace maeul::text
