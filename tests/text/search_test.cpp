#include "support/catch.hpp"

#include <maeul/text/layout.hpp>
#include <maeul/text/search.hpp>

namespace maeul::text {
namespace {

constexpr auto decomposedBori = "\u1107\u1169\u1105\u1175";

using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

bool finds(std::string_view query, std::string_view text) {
    return Query(query).matches(Searchable(text));
}

} // namespace

TEST_CASE("A search finds a text however it is written") {
    for (const auto& [query, text] : Pairs{{"", "anything"},
                                           {"ㅂㄹ", "김보리"},
                                           {"보ㄹ", "보리"},
                                           {"ㄳ", "광수"},
                                           {"보리", decomposedBori},
                                           {decomposedBori, "보리"},
                                           {"ㅂㄹ", decomposedBori},
                                           {"가구장인", "가구 장인"},
                                           {"장인\u3000가구", "가구장인"},
                                           {"zoe", "Zoé"},
                                           {"ZOÉ", "Zoe\u0301"},
                                           {"ｂｏｒｉ", "Bori"},
                                           {"o'neil", "O’Neil"},
                                           {" far  bo ", "Bori\nfarmer"}}) {
        INFO(query << " in " << text);
        CHECK(finds(query, text));
    }
}

TEST_CASE("A name stays found at every keystroke while it is being typed") {
    const std::initializer_list<std::initializer_list<const char*>> typings{
        {"ㅂ", "보", "볼", "보리"},
        {"ㄱ", "고", "과", "광", "광ㅂ", "광부"},
        {"ㄷ", "다", "달", "닭", "달갸", "달걀"},
        {"ㅎ", "흐", "흘", "흙"},
        {"ㄷ", "도", "돌", "돐", "돌소", "돌쇠"},
        {"ㅇ", "으", "의", "읭", "의우", "의워", "의원"}};
    for (const auto& keystrokes : typings)
        for (const char* typed : keystrokes) {
            INFO(typed);
            CHECK(finds(typed, *std::rbegin(keystrokes)));
        }
}

TEST_CASE("A search finds nothing else") {
    for (const auto& [query, text] : Pairs{{"ㄹㅂ", "보리"},
                                           {"바", "보리"},
                                           {"봄", "보리"},
                                           {"볼", "보"},
                                           {"고부", "광부"},
                                           {"곰", "광부"},
                                           {"과", "고기"},
                                           {"구", "광부"},
                                           {"bori cook", "Bori farmer"},
                                           {"rifa", "Bori\nfarmer"},
                                           {"\xFF", "Bori"},
                                           {"a", ""}}) {
        INFO(query << " in " << text);
        CHECK_FALSE(finds(query, text));
    }
}

TEST_CASE("A Hangul syllable takes two cells of a terminal") {
    CHECK(terminalWidth("보리 1") == 6);
    CHECK(terminalWidth(decomposedBori) == 4);
    CHECK(terminalWidth("Zoe\u0301") == 3);
}

TEST_CASE("Korean wraps only at spaces") {
    CHECK(keepingWordsWhole("밀을 벤다. ok") == "밀\u2060을 벤\u2060다\u2060. ok");
    CHECK(keepingWordsWhole(decomposedBori) == "\u1107\u1169\u2060\u1105\u1175");
}

} // namespace maeul::text
